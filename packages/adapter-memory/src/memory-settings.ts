import type { SettingStore } from '@paddlock/domain/ports';
import type { Tables } from './tables.ts';

export function memorySettings(tables: Tables): SettingStore {
  const { settings } = tables;

  function put(name: string, value: string): string {
    tables.checkWritable();
    settings.set(name, { name, value });
    return value;
  }

  return {
    list: async (prefix) =>
      new Map(
        [...settings].filter(([name]) => name.startsWith(prefix)).map(([name, { value }]) => [name, value]),
      ),
    async put(name, value) {
      put(name, value);
    },
    putIfAbsent: async (name, value) => settings.get(name)?.value ?? put(name, value),
    async remove(name) {
      tables.checkWritable();
      settings.delete(name);
    },
  };
}
