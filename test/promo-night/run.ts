import { constants } from 'node:os';
import { parseArgs } from 'node:util';
import { galera, haproxy, installMissing } from '../../scripts/set-up.mjs';
import { ARRIVALS_PER_SECOND, RETRY_INTERVAL_MS } from './crowd.ts';
import { CLUSTER_NAMES, STORE_NAMES } from './database.ts';
import { PROCESS_COUNT } from './fleet.ts';
import { isCaught } from './judge.ts';
import { FEWEST_CHECKOUTS, type NightOptions, runNight } from './night.ts';
import { RECOVERY_DEFINITION, summarize } from './recovery.ts';
import { printNight, seconds } from './report.ts';
import { naiveHandler, paddlock } from './subjects.ts';

const TARGET_MEDIAN_MS = 5000;
const USAGE = `Usage: npm run promo-night -- [options]
  --checkouts N  how many buyers come (default 5200, at least ${FEWEST_CHECKOUTS})
  --store NAME   ${STORE_NAMES.join(', ')} (default mariadb); pgbouncer is postgres behind a pooler
  --cluster NAME ${CLUSTER_NAMES.join(' or ')}, in place of a store: the faults strike the cluster's members
  --seed N       fixes the baskets and the choice of victims (default 1)`;

function readOptions(): NightOptions {
  const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
  const { values } = parseArgs({
    options: {
      checkouts: text('5200'),
      store: text('mariadb'),
      cluster: { type: 'string' },
      seed: text('1'),
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const [checkouts, seed] = [values.checkouts, values.seed].map((given) =>
    Number(given.replace(/[,_]/g, '')),
  );
  const store = STORE_NAMES.find((name) => name === values.store);
  if (!Number.isInteger(checkouts) || checkouts < FEWEST_CHECKOUTS) {
    throw new Error(`--checkouts: expected a whole number of at least ${FEWEST_CHECKOUTS}`);
  }
  if (seed !== seed >>> 0) throw new Error('--seed: expected a whole number from 0 to 4294967295');
  if (!store) throw new Error(`--store: expected one of ${STORE_NAMES.join(', ')}`);
  const cluster = CLUSTER_NAMES.find((name) => name === values.cluster);
  if (cluster !== values.cluster) throw new Error(`--cluster: expected ${CLUSTER_NAMES.join(' or ')}`);
  return { checkouts, store, cluster, seed };
}

let options: NightOptions;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
// Exiting runs the hooks that end the processes and remove their files.
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

if (options.cluster === 'galera') installMissing([galera, haproxy]);

const database = options.cluster ? `a ${options.cluster} cluster` : options.store;
console.log(`${options.checkouts} checkouts, up to ${ARRIVALS_PER_SECOND} a second, on ${PROCESS_COUNT} processes and ${database}; seed ${options.seed}.
The fake Paddle and the buyers retry a failed request after ${RETRY_INTERVAL_MS} ms. Paddle itself waits longer.
${RECOVERY_DEFINITION}`);

const night = await runNight(paddlock, options);
printNight(night);
// The control proves the checks, which needs no cluster.
const alone = options.cluster && { cluster: undefined, checkouts: FEWEST_CHECKOUTS };
const control = await runNight(naiveHandler, { ...options, ...alone });
printNight(control);

const medianMs = summarize(night.recoveries)?.medianMs;
const verdicts = [
  [night.problems.length === 0, 'Paddlock booked every order once and lost nothing'],
  [medianMs < TARGET_MEDIAN_MS, `Its median recovery is under ${seconds(TARGET_MEDIAN_MS)}`],
  [isCaught(control.problems), 'The same checks catch the naive handler'],
] as const;
console.log(`\n${verdicts.map(([holds, claim]) => `${holds ? 'PASS' : 'FAIL'}  ${claim}`).join('\n')}`);
process.exitCode = verdicts.every(([holds]) => holds) ? 0 : 1;
