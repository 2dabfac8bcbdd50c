import type { Store } from '../../ports/store.ts';

/** What setting up needs of a store. */
export type SetUpStore = Pick<Store, 'migrate' | 'settings' | 'now'>;

/**
 * Nearly every start finds that all has been set up before. This answers the set-up's questions from
 * one read, until something has to be written, so a short-lived process soon gets to its work.
 */
export async function afterGlance(store: Store): Promise<SetUpStore> {
  // If this read fails, the ordinary set-up runs, and either mends the cause or reports it.
  let seen = await store.glance?.().catch(() => null);
  if (!seen) return store;
  const writing = (): Store['settings'] => {
    seen = null;
    return store.settings;
  };
  return {
    migrate: async () => {},
    now: async () => seen?.nowMs ?? store.now(),
    settings: {
      list: async (prefix) =>
        seen
          ? new Map([...seen.settings].filter(([key]) => key.startsWith(prefix)))
          : store.settings.list(prefix),
      putIfAbsent: async (key, value) => seen?.settings.get(key) ?? writing().putIfAbsent(key, value),
      put: async (key, value) => (seen?.settings.get(key) === value ? undefined : writing().put(key, value)),
      remove: async (key) => (seen?.settings.has(key) === false ? undefined : writing().remove(key)),
    },
  };
}
