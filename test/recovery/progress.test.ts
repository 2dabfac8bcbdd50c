import { expect, onTestFinished, test, vi } from 'vitest';
import { progressPrinter } from '../../packages/cli/src/commands/recovery-progress.ts';

test('progress moves on through empty pages, a line a second, and tells of a long wait', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    write.mockRestore();
    vi.useRealTimers();
  });
  const print = progressPrinter();
  const tell = (read, waitMs) => print({ provider: 'classic', subject: 'events', counts: { read }, waitMs });

  for (const read of [0, 0, 0, 0, 7]) {
    tell(read, 0);
    tell(read, 500);
    vi.advanceTimersByTime(500);
  }
  tell(7, 59_500);

  expect(write.mock.calls.flat()).toEqual([
    'Reading classic events: page 1\n',
    'Reading classic events: page 3\n',
    'Reading classic events: page 5, 7 so far\n',
    "Reading classic events: waiting 60 s for Paddle's rate limit\n",
  ]);
});
