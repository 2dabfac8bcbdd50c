export const EXIT = {
  ok: 0,
  /** The command ran, and found something wrong. */
  finding: 1,
  /** A bad argument or setting. */
  usage: 2,
  /** Storage, Paddle or the network stopped it. */
  failure: 3,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface OutputOptions {
  readonly json?: boolean | undefined;
}

/** A command's result, on standard output: one line of JSON with `--json`, and else the text. */
export function printResult({ json }: OutputOptions, result: unknown, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(result) : text}\n`);
}

/** Progress goes to standard error, so that it never mixes with a result. */
export function printProgress(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Like `printProgress`, but it prints a line a second at most, and none before `quietMs` have passed. */
export function throttledProgress(quietMs = 0): (text: string) => void {
  let nextAtMs = Date.now() + quietMs;
  return (text) => {
    if (Date.now() < nextAtMs) return;
    nextAtMs = Date.now() + 1000;
    printProgress(text);
  };
}

/** With `--json`, a script reads of a failure where it would have read the result. */
export function printJsonError(options: OutputOptions, code: string, message: string): void {
  if (options.json) printResult(options, { error: { code, message } }, message);
}

/** Says why a command stopped, and gives its exit code. */
export function reportFailure(options: OutputOptions, error: unknown): ExitCode {
  const { code = 'internal', message } = error as { code?: string; message?: string };
  const cause = message || String(error);
  printProgress(`paddlock: ${cause}`);
  printJsonError(options, code, cause);
  return ['invalid', 'not_configured', 'not_found'].includes(code) ? EXIT.usage : EXIT.failure;
}
