import type { Core } from '../../core.ts';

/** A value in the database's settings, shared by all its processes. */
export function saved<Value>(core: Core, key: string) {
  return {
    async read(): Promise<Value | null> {
      const text = (await core.withStore(({ settings }) => settings.list(key))).get(key);
      return text === undefined ? null : JSON.parse(text);
    },
    write: (value: Value): Promise<void> =>
      core.withStore(({ settings }) => settings.put(key, JSON.stringify(value))),
    remove: (): Promise<void> => core.withStore(({ settings }) => settings.remove(key)),
  };
}
