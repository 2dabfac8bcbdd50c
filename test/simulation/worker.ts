import { replayCommand, simulate } from './simulate.ts';

process.on('message', async ({ seed, trace }) => {
  // An error that escapes the product's own promises ends the process, and must still name its seed.
  const nameSeed = () => console.error(`Seed ${seed} ended its process. Replay: ${replayCommand(seed)}`);
  process.once('uncaughtExceptionMonitor', nameSeed);
  const outcome = await simulate(seed, trace ? console.log : undefined);
  process.off('uncaughtExceptionMonitor', nameSeed);
  process.send(outcome);
});
