import type { TallyStore } from '@paddlock/domain/ports';

export function memoryTallies(): TallyStore {
  const countsByHour = new Map<number, Map<string, number>>();
  return {
    async add(tallies) {
      for (const { hourMs, name, count } of tallies) {
        const counts = countsByHour.get(hourMs) ?? new Map<string, number>();
        countsByHour.set(hourMs, counts.set(name, (counts.get(name) ?? 0) + count));
      }
    },
    since: async (firstHourMs) =>
      [...countsByHour]
        .filter(([hourMs]) => hourMs >= firstHourMs)
        .flatMap(([hourMs, counts]) => [...counts].map(([name, count]) => ({ hourMs, name, count }))),
  };
}
