import { fork } from 'node:child_process';
import { parseArgs } from 'node:util';
import type { Outcome } from './simulate.ts';
import { FAULT_NAMES, type FaultName } from './world/faults.ts';
import { addCounts, type Counts } from './world/trace.ts';

const USAGE = `Usage: npm run simulate -- [options]
  --seed N       the first seed (default 1)
  --checkouts N  start no seed after this many checkouts (default: go on until Ctrl-C)
  --workers N    worker processes (default 1)
  --fault NAME   give every seed this fault, such as 'database goes back in time'
  --keep-going   do not stop at the first failure
  --trace        print every step`;
const PROGRESS_EVERY_MS = 10_000;

function readOptions() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values } = parseArgs({
    options: {
      seed: text,
      checkouts: text,
      workers: text,
      fault: text,
      'keep-going': flag,
      trace: flag,
      help: flag,
    },
  });
  if (values.fault !== undefined && !FAULT_NAMES.includes(values.fault as FaultName))
    throw new Error(`--fault: expected one of: ${FAULT_NAMES.join(', ')}`);
  const whole = (name: 'seed' | 'checkouts' | 'workers', least: number, most: number, fallback: number) => {
    if (values[name] === undefined) return fallback;
    const value = Number(values[name].replace(/[,_]/g, ''));
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(`--${name}: expected a whole number from ${least} to ${most}, not "${values[name]}"`);
  };
  return {
    ...values,
    seed: whole('seed', 0, 4e9, 1),
    checkouts: whole('checkouts', 1, 1e12, Infinity),
    workers: whole('workers', 1, 256, 1),
  };
}

let options: ReturnType<typeof readOptions>;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}

const counts: Counts = { checkouts: 0, payments: 0 };
const startedAtMs = performance.now();
const figure = (value: number) => Math.round(value).toLocaleString('en-US');
let nextSeed = options.seed;
let finished = 0;
let failures = 0;
let interrupted = false;

function progress(): string {
  const seconds = (performance.now() - startedAtMs) / 1000;
  const rate = figure(counts.checkouts / seconds);
  return `${figure(counts.checkouts)} checkouts, ${figure(counts.payments)} first payments, ${figure(finished)} seeds, ${failures} failed, ${figure(seconds)} s, ${rate} checkouts/s`;
}

function runWorker(): Promise<void> {
  // Detached, so that Ctrl-C lets it finish its seed. It ends when its channel closes.
  const worker = fork(new URL('./worker.ts', import.meta.url), {
    detached: true,
    execArgv: [...process.execArgv, '--max-semi-space-size=64'],
  });
  const sendNext = () => {
    const done =
      interrupted || counts.checkouts >= options.checkouts || (failures > 0 && !options['keep-going']);
    if (done) worker.disconnect();
    else worker.send({ seed: nextSeed++, trace: options.trace, fault: options.fault });
  };
  worker.on('message', ({ seed, traceHash, counts: more, failure }: Outcome) => {
    finished += 1;
    addCounts(counts, more);
    if (options.trace) console.log(`Seed ${seed} has the trace hash ${traceHash}`);
    if (failure !== null) {
      failures += 1;
      console.error(failure);
    }
    sendNext();
  });
  sendNext();
  return new Promise((resolve) =>
    worker.on('exit', (exitCode) => {
      if (exitCode !== 0) failures += 1;
      resolve();
    }),
  );
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    interrupted = true;
  });
}
setInterval(() => console.log(progress()), PROGRESS_EVERY_MS).unref();
await Promise.all(Array.from({ length: options.workers }, runWorker));
for (const name of Object.keys(counts).sort()) console.log(`${figure(counts[name]).padStart(12)}  ${name}`);
console.log(`Seeds ${options.seed} to ${nextSeed - 1}: ${progress()}`);
process.exitCode = failures > 0 ? 1 : 0;
