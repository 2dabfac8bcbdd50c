// `npm test`: set-up, types, lint and vitest, to which the arguments go.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root, run } from './run.mjs';
import {
  chromium,
  dumpTools,
  galera,
  installMissing,
  mariadb,
  pgbouncer,
  php,
  postgres,
  promtool,
  setUp,
  sqliteShell,
} from './set-up.mjs';

const needs = [
  { ...chromium, suites: 'browser suites', remedy: 'put Chromium on PATH' },
  { ...pgbouncer, suites: 'PgBouncer suites', remedy: 'install PgBouncer' },
  { ...galera, suites: 'Galera suites', remedy: 'install Galera and rsync' },
  { ...dumpTools, suites: 'MySQL restore suites', remedy: 'put mariadb-dump and mariadb on PATH' },
  { ...sqliteShell, suites: 'SQLite restore suites', remedy: 'put sqlite3 on PATH' },
  { ...promtool, suites: 'alert rule suites', remedy: "put Prometheus's promtool on PATH" },
  { ...php, suites: 'PHP suites', remedy: 'put php, with pdo_sqlite, on PATH' },
];
if (!process.env.PADDLOCK_TEST_MYSQL_URL?.trim()) {
  needs.push({
    ...mariadb,
    suites: 'MySQL suites',
    remedy: 'install MariaDB or set PADDLOCK_TEST_MYSQL_URL',
  });
}
if (!process.env.PADDLOCK_TEST_POSTGRES_URL?.trim()) {
  needs.push({
    ...postgres,
    suites: 'PostgreSQL suites',
    remedy: 'install PostgreSQL or set PADDLOCK_TEST_POSTGRES_URL',
  });
}
const tally = { passed: 0, failed: 0, skipped: 0 };

function fail(message) {
  console.log(`Failed: ${message}`);
  tally.failed += 1;
}

/** Says whether vitest succeeded, and what became of each test file. */
function runVitest() {
  const reportPath = 'node_modules/.vitest-report.json';
  const fullPath = join(root, reportPath);
  rmSync(fullPath, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${reportPath}`];
  const succeeded = run('vitest', ['run', ...reporters, ...process.argv.slice(2)]);
  return { succeeded, files: existsSync(fullPath) ? JSON.parse(readFileSync(fullPath)).testResults : [] };
}

function tallyFile({ name, assertionResults: tests }) {
  const passed = tests.filter(({ status }) => status === 'passed').length;
  const failed = tests.filter(({ status }) => status === 'failed').length;
  const skipped = tests.length - passed - failed;
  if (skipped > 0) console.log(`Skipped ${skipped} of ${tests.length} tests in ${relative(root, name)}`);
  tally.passed += passed;
  tally.failed += failed;
  tally.skipped += skipped;
}

if (setUp()) {
  installMissing(needs);
  const isClean = run('biome', ['check', '.']);
  const { succeeded, files } = runVitest();

  files.forEach(tallyFile);
  if (!succeeded && tally.failed === 0) fail('vitest met an error outside any test');
  if (!isClean) fail('Biome found problems');
  for (const { suites, remedy } of needs.filter(({ find }) => !find())) {
    console.log(`Skipped the ${suites}. To run them, ${remedy}.`);
    if (process.env.CI === 'true') fail(`with CI=true, the ${suites} must run`);
  }
} else {
  fail('the install or the build');
}
console.log(`${tally.passed} passed, ${tally.failed} failed, ${tally.skipped} skipped`);
process.exitCode = tally.failed === 0 ? 0 : 1;
