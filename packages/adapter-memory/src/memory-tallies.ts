import { type Tally, type TallyStore, withoutStripes } from '@paddlock/domain/ports';
import type { Tables } from './tables.ts';

export const tallyKey = ({ hourMs, name }: Tally): string => `${hourMs} ${name}`;

export function addTallies({ tallies }: Tables, additions: readonly Tally[]): void {
  for (const tally of additions) {
    const key = tallyKey(tally);
    tallies.set(key, { ...tally, count: (tallies.get(key)?.count ?? 0) + tally.count });
  }
}

export function memoryTallies(tables: Tables): TallyStore {
  const { tallies } = tables;
  return {
    async add(additions) {
      if (additions.length > 0) tables.checkWritable();
      addTallies(tables, additions);
    },
    since: async (firstHourMs) =>
      withoutStripes([...tallies.values()].filter(({ hourMs }) => hourMs >= firstHourMs)),
  };
}
