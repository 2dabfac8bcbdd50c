import type { SettingStore } from '../../ports/setting-store.ts';
import type { Database } from './database.ts';

/** The text of the one setting with exactly this key. */
export async function readSetting(settings: SettingStore, key: string): Promise<string | undefined> {
  return (await settings.list(key)).get(key);
}

export interface Saved<Value> {
  read(): Promise<Value | null>;
  write(value: Value): Promise<void>;
  remove(): Promise<void>;
}

/** A value kept as JSON in the database's settings, and so shared by all its processes. */
export function saved<Value>(database: Database, key: string): Saved<Value> {
  return {
    async read() {
      const text = await database.use(({ settings }) => readSetting(settings, key));
      return text === undefined ? null : JSON.parse(text);
    },
    write: (value) => database.use(({ settings }) => settings.put(key, JSON.stringify(value))),
    remove: () => database.use(({ settings }) => settings.remove(key)),
  };
}
