import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, vi } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { outcomesOf } from './child-run.ts';
import { edited } from './edit-source.ts';
import { REMOVALS } from './removals.ts';

/** vitest reports a failed `rejects` as a plain error. */
const FAILED_ASSERTION = /^AssertionError: |^Error: promise resolved /;

vi.setConfig({ testTimeout: 300_000, maxConcurrency: 2 });

test.concurrent('each named test passes with every guard in', async ({ expect }) => {
  const tests = REMOVALS.map((removal) => removal.test);
  const outcomes = await outcomesOf(tests, []);
  const results = tests.map(({ name }, index) => ({ name, outcome: outcomes[index] }));
  expect(results.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
});

for (const { guard, edits, test: named } of REMOVALS) {
  test.concurrent(`without the ${guard}`, async ({ expect, annotate }) => {
    // The child would stop too, but this names the stale text at once.
    for (const edit of edits) edited(readFileSync(join(root, edit.file), 'utf8'), edit);
    const [outcome] = await outcomesOf([named], edits);
    expect(outcome, named.name).toMatch(FAILED_ASSERTION);
    await annotate(`${named.file}: ${named.name}\n${outcome.split('\n')[0]}`, 'red');
  });
}

const [SAMPLE] = REMOVALS;

test.concurrent('a removal that breaks the syntax does not count as red', async ({ expect }) => {
  const [outcome] = await outcomesOf([SAMPLE.test], [{ ...SAMPLE.edits[0], replace: 'if (' }]);
  expect(outcome).toMatch(/^not run /);
});

test('a removal whose text is gone, or ambiguous, is an error', ({ expect }) => {
  const [edit] = SAMPLE.edits;
  expect(() => edited('', edit)).toThrow('0 times');
  expect(() => edited(edit.find.repeat(2), edit)).toThrow('2 times');
});
