import { expect, it } from 'vitest';
import { AWKWARD_TEXT, awkwardKeys, longestText, newId, newIds } from './awkward-text.ts';
import { describeStore, type MakeStore } from './store-under-test.ts';

const LONGEST_KEY = 200;
const LONGEST_VALUE = 16_000;

export function settingStoreContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: SettingStore`, makeStore, (tested) => {
    it('stores, replaces and removes a value', async () => {
      const { settings } = tested.store;
      const [key, other] = [newId(), newId()];
      await settings.put(other, 'kept');
      for (const value of ['first', 'first', '', '007', AWKWARD_TEXT, longestText(LONGEST_VALUE)]) {
        await settings.put(key, value);
        expect(await settings.list(key)).toEqual(new Map([[key, value]]));
      }

      await settings.remove(key);
      await settings.remove(key);

      expect(await settings.list(key)).toEqual(new Map());
      expect((await settings.list('')).get(other)).toBe('kept');
    });

    it('matches keys and prefixes byte for byte, with no wildcards', async () => {
      const { settings } = tested.store;
      const keys = awkwardKeys(LONGEST_KEY);
      for (const key of keys) await settings.put(key, key);
      await settings.remove('ABC');

      for (const prefix of [...keys, 'a', 'a_', '%', '_', 'back\\', 'caf']) {
        const expected = keys.filter((key) => key.startsWith(prefix)).map((key) => [key, key] as const);
        expect(await settings.list(prefix), JSON.stringify(prefix)).toEqual(new Map(expected));
      }
    });

    it('lets putIfAbsent store a value only while the key has none', async () => {
      const { settings } = tested.store;
      const key = newId();
      expect(await settings.putIfAbsent(key, 'sandbox')).toBe('sandbox');
      expect(await settings.putIfAbsent(key, 'live')).toBe('sandbox');

      await settings.put(key, '');
      expect(await settings.putIfAbsent(key, 'live')).toBe('');

      await settings.remove(key);
      expect(await settings.putIfAbsent(key, 'live')).toBe('live');
    });

    it('gives simultaneous calls of putIfAbsent one answer', async () => {
      const { settings } = tested.store;
      const key = newId();
      const values = newIds(12);

      const answers = await Promise.all(values.map((value) => settings.putIfAbsent(key, value)));

      const stored = (await settings.list(key)).get(key);
      expect(values).toContain(stored);
      expect(answers).toEqual(values.map(() => stored));
    });
  });
}
