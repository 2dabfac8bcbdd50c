// What the throwaway servers share: a folder and a process that never outlast this one.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRoot } from './programs.mjs';

const START_TIMEOUT_MS = 120_000;
const LOG_TAIL_CHARS = 4000;
const MEMORY_FOLDER = '/dev/shm';
const MEMORY_FOLDER_MIN_FREE_BYTES = 2 ** 31;

/**
 * A new folder for a server, on disk if it must be `durable`, and the way to run programs in it.
 * Root runs an `unprivileged` one as `nobody`, since some programs refuse to work as root.
 */
export function serverHome(name, { durable = false, unprivileged = false, endingSignal = 'KILL' } = {}) {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = unprivileged && isRoot ? { uid: id('-u'), gid: id('-g') } : undefined;
  const handOver = (path) => user && chownSync(path, user.uid, user.gid);
  const folder = mkdtempSync(join(durable ? tmpdir() : quickestFolder(), `paddlock-${name}-`));
  const watchdog = startWatchdog(folder, endingSignal);
  handOver(folder);
  return {
    folder,
    write(file, text, mode = 0o600) {
      const path = join(folder, file);
      writeFileSync(path, text, { mode });
      handOver(path);
      return path;
    },
    launch: (program, args) => watchdog.launch(program, args, { ...user, cwd: folder }),
    remove: watchdog.finish,
  };
}

/** Creating tables waits on the disk whatever the settings, so memory is several times quicker. */
export function quickestFolder() {
  if (!existsSync(MEMORY_FOLDER)) return tmpdir();
  const { bavail, bsize } = statfsSync(MEMORY_FOLDER);
  return bavail * bsize >= MEMORY_FOLDER_MIN_FREE_BYTES ? MEMORY_FOLDER : tmpdir();
}

/**
 * A shell that is told the current process group, one a line. When its input closes, which even
 * `kill -9` of this process does, it sends `signal` to that group and deletes the folder.
 */
function startWatchdog(folder, signal) {
  const script = `
    while read -r line; do group=$line; done
    [ -z "$group" ] || kill -${signal} "-$group"
    rm -rf "$1" || { sleep 1; rm -rf "$1"; }`;
  const shell = spawn('sh', ['-c', script, 'watchdog', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const exited = once(shell, 'exit');
  shell.unref();
  return {
    launch(program, args, options = {}) {
      const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
      shell.stdin.write(`${child.pid ?? ''}\n`);
      child.once('exit', () => shell.stdin.writable && shell.stdin.write('\n'));
      return follow(child);
    },
    async finish() {
      shell.ref();
      shell.stdin.end();
      await exited;
    },
  };
}

/** Follows a child without letting it keep this process alive, except while someone waits on it. */
function follow(child) {
  let log = '';
  const closed = once(child, 'close');
  child.stderr.setEncoding('utf8').on('data', (text) => {
    log = log.slice(-LOG_TAIL_CHARS) + text;
  });
  child.stderr.unref();
  child.unref();

  async function waitFor(outcome) {
    const deadline = setTimeout(() => child.kill('SIGKILL'), START_TIMEOUT_MS);
    return outcome.finally(() => clearTimeout(deadline));
  }
  const ended = () => waitFor(closed.then(([exitCode]) => exitCode));

  return {
    get pid() {
      return child.exitCode === null && child.signalCode === null ? child.pid : undefined;
    },
    log: () => log,
    ended,
    /** Whether the child prints `text` before it ends. */
    printed(text) {
      const seen = new Promise((resolve) =>
        child.stderr.on('data', () => log.includes(text) && resolve(true)),
      );
      return waitFor(Promise.race([seen, closed.then(() => false)]));
    },
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return ended();
    },
  };
}
