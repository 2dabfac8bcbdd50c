import type { SettingStore } from '../../ports/setting-store.ts';
import type { Database } from './database.ts';

/** The text of the one setting with exactly this key. */
export async function readSetting(settings: SettingStore, key: string): Promise<string | undefined> {
  return (await settings.list(key)).get(key);
}

/** The value of a setting that holds JSON, which a bare number is too. Null when there is no such setting. */
export async function readJson<Value>(settings: SettingStore, key: string): Promise<Value | null> {
  return JSON.parse((await readSetting(settings, key)) ?? 'null');
}

export interface Saved<Value> {
  read(): Promise<Value | null>;
  write(value: Value): Promise<void>;
  remove(): Promise<void>;
}

/** A value kept as JSON in the database's settings, and so shared by all its processes. */
export function saved<Value>(database: Database, key: string): Saved<Value> {
  return {
    read: () => database.use(({ settings }) => readJson<Value>(settings, key)),
    write: (value) => database.use(({ settings }) => settings.put(key, JSON.stringify(value))),
    remove: () => database.use(({ settings }) => settings.remove(key)),
  };
}
