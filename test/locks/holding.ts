import { once } from 'node:events';

export const aborted = (signal) => (signal.aborted ? Promise.resolve() : once(signal, 'abort'));

/** Starts a mutex's or a lease's `run`, and returns from inside its work, which lasts until `finish`. */
export function insideRun(lock) {
  return new Promise((entered, failed) => {
    const result = lock.run(
      (lost, fence) =>
        new Promise((end) =>
          entered({
            lost,
            fence,
            finish: (value) => {
              end(value);
              return result;
            },
          }),
        ),
    );
    result.then(() => failed(new Error('The lock was taken')), failed);
  });
}

/** Pairs that a careless store would take for one name. */
export const LOOKALIKE_NAMES = [
  ['report', 'Report'],
  ['export', 'export '],
  ['caf\u00e9', 'cafe\u0301'],
  ['half \ud800', 'half \ud801'],
  ['zero\0a', 'zero\0b'],
  [`${'long'.repeat(25_000)}a`, `${'long'.repeat(25_000)}b`],
];
