import { replayCommand, simulate } from './simulate.ts';

process.on('message', async ({ seed, trace, fault }) => {
  // An error that escapes the product's own promises ends the process, and must still name its seed.
  const nameSeed = () =>
    console.error(`Seed ${seed} ended its process. Replay: ${replayCommand(seed, fault)}`);
  process.once('uncaughtExceptionMonitor', nameSeed);
  const outcome = await simulate(seed, { print: trace ? console.log : undefined, fault });
  process.off('uncaughtExceptionMonitor', nameSeed);
  process.send(outcome);
});
