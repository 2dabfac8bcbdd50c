import type { SettingStore } from '@paddlock/domain/ports';

export function memorySettings(): SettingStore {
  const values = new Map<string, string>();
  return {
    list: async (prefix) => new Map([...values].filter(([key]) => key.startsWith(prefix))),
    async put(key, value) {
      values.set(key, value);
    },
    async claim(key, value) {
      const kept = values.get(key) ?? value;
      values.set(key, kept);
      return kept;
    },
    async remove(key) {
      values.delete(key);
    },
  };
}
