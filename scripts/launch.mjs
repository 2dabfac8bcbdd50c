// Usage: launch.mjs [--databases] NODE_ARGUMENTS...
// Sets the checkout up, then runs Node with those arguments. --databases also provides the
// database servers.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { root } from './run.mjs';
import { installMissing, mariadb, pgbouncer, postgres, setUp } from './set-up.mjs';

const PARENT_CHECK_INTERVAL_MS = 250;

const parentPid = process.ppid;
const args = process.argv.slice(2);
if (args[0] === '--databases') {
  args.shift();
  installMissing([mariadb, postgres, pgbouncer]);
}
if (!setUp()) process.exit(1);

const child = spawn(process.execPath, args, { cwd: root, stdio: 'inherit' });
child.on('exit', (exitCode, signal) => process.exit(exitCode ?? 128 + constants.signals[signal]));

const stopChild = () => child.killed || child.kill('SIGTERM');
process.on('SIGTERM', stopChild);
// Ctrl-C reaches the child by itself; passing it on would look like a second press.
process.on('SIGINT', () => {});
// A signal to npm ends only the shell that npm put between itself and this process.
setInterval(() => process.ppid !== parentPid && stopChild(), PARENT_CHECK_INTERVAL_MS);
