import { LATEST_SCHEMA } from '@paddlock/adapter-sql';
import { expect, it } from 'vitest';
import { recordedFile } from './recorded.ts';
import { todaysFormat } from './todays-format.ts';

it('stores only the tables and fields that the newest format recorded', () => {
  for (const [name, lines] of Object.entries(todaysFormat())) {
    const recorded = recordedFile(String(LATEST_SCHEMA), name).trim();
    expect(lines.join('\n'), `${name} changed: see "Storing something new" in docs/storage.md`).toBe(
      recorded,
    );
  }
});
