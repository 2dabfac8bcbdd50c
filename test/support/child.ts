import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';

/**
 * Runs a script until the test ends. The script sends one message when it is ready, and then
 * `{ result }` for each `{ command, args }`.
 */
export async function startChild(script, scriptArgs, execArgv = []) {
  const child = fork(script, scriptArgs, { execArgv });
  const exited = once(child, 'exit');
  const died = () => exited.then(([code]) => expect.fail(`The child exited with ${code}`));
  const answer = async () => (await Promise.race([once(child, 'message'), died()]))[0].result;
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  await answer();
  return {
    kill,
    ask(command, ...args) {
      child.send({ command, args });
      return answer();
    },
  };
}
