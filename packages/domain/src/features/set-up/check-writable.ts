import { randomUUID } from 'node:crypto';
import { WriteConflict } from '../../values/errors.ts';
import type { Database } from '../shared/database.ts';

const KEY = 'write-check';

/** A full, read-only or locked database still answers reads. */
export function checkWritable(database: Database): Promise<void> {
  return database.use(async ({ settings }) => {
    try {
      // A database may skip a write that changes nothing.
      await settings.put(KEY, randomUUID());
    } catch (error) {
      // On a cluster, another node's check has won, so writes work.
      if (!(error instanceof WriteConflict)) throw error;
    }
  });
}
