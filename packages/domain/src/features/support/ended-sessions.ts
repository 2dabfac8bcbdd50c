import { z } from 'zod';
import { idInput, parseInput } from '../../values/input.ts';
import type { Needs } from '../shared/needs.ts';
import { readSetting } from '../shared/saved.ts';

const PREFIX = 'ended-session:';

/** A signed cookie is good on every node until it runs out, so signing out has to be told to them all. */
export interface EndedSessions {
  /** Remembers the session for as long as its cookie could still be good. */
  add(id: string, rememberMs: number): Promise<void>;
  has(id: string): Promise<boolean>;
}

export function endedSessions({ database, clock }: Needs<'database' | 'clock'>): EndedSessions {
  const keyOf = (id: string): string => PREFIX + parseInput(idInput, id, 'id');
  return {
    add: (id, rememberMs) =>
      database.use(async ({ settings }) => {
        await settings.put(
          keyOf(id),
          String(clock.now() + parseInput(z.int().min(0), rememberMs, 'rememberMs')),
        );
        for (const [key, untilMs] of await settings.list(PREFIX))
          if (Number(untilMs) < clock.now()) await settings.remove(key);
      }),
    has: async (id) => (await database.use(({ settings }) => readSetting(settings, keyOf(id)))) !== undefined,
  };
}
