import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { missedTargets } from './report.mjs';
import { openRig } from './rig.mjs';

const USUAL_SUITES = [
  'goals',
  'access',
  'round-trips',
  'webhooks',
  'postgres',
  'contention',
  'notices',
  'memory-store',
  'layouts',
  'features',
  'commands',
];
const LONG_SUITES = ['scale', 'copy', 'migration', 'csv', 'classic-history'];
const SUITES = [...USUAL_SUITES, ...LONG_SUITES];
const STORES = ['mysql', 'postgres', 'pgbouncer'];
const USAGE = `Usage: npm run bench -- [SUITE...] [options]

Suites: ${SUITES.join(', ')}. Default: all but ${LONG_SUITES.join(', ')}. It needs Linux.
  --rounds N         rounds to take the median of (3)
  --orders N         orders in each round, and customers in classic-history (15000)
  --large N          orders in the large database of scale, copy and migration, and rows in csv (1000000)
  --store NAME       for contention, notices, commands and scale: ${STORES.join(', ')} (mysql)
  --mariadb=ARG      an option for MariaDB, such as --mariadb=--innodb-buffer-pool-size=2G
  --server-node=ARG  an option for the servers' Node, such as --server-node=--cpu-prof

Exits with 1 when a target is missed.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    orders: { type: 'string', default: '15000' },
    large: { type: 'string', default: '1000000' },
    store: { type: 'string', default: 'mysql' },
    mariadb: { type: 'string', multiple: true, default: [] },
    'server-node': { type: 'string', multiple: true, default: [] },
    help: { type: 'boolean' },
  },
});
const sizes = { rounds: Number(values.rounds), orders: Number(values.orders), large: Number(values.large) };
const understood =
  STORES.includes(values.store) &&
  positionals.every((name) => SUITES.includes(name)) &&
  Object.values(sizes).every((size) => Number.isInteger(size) && size > 0);
if (values.help || !understood) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

// Through `exit`, which lets the rig end its processes.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
const rig = await openRig({
  store: values.store,
  mariadbArgs: values.mariadb,
  serverNodeArgs: values['server-node'],
});
try {
  console.log(
    `${availableParallelism()} cores (${cpus()[0].model}, ${process.arch}), Node ${process.version}, ${rig.version}`,
  );
  for (const name of positionals.length > 0 ? positionals : USUAL_SUITES) {
    await (await import(`./suites/${name}.mjs`)).run(rig, sizes);
  }
} finally {
  await rig.close();
}
process.exitCode = missedTargets().length > 0 ? 1 : 0;
