import type { SettingStore } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { key, LONGEST_KEY_BYTES } from './keys.ts';

/** Nothing that can follow a prefix sorts after this. */
const LAST_SUFFIX = '\u{10FFFF}'.repeat(LONGEST_KEY_BYTES / 4);

export function settings(connection: Connection, dialect: Dialect): SettingStore {
  const upsert = `INSERT INTO paddlock_settings (name, value) VALUES (?, ?) ${dialect.onDuplicate('name')}`;
  return {
    async list(prefix) {
      const rows = await connection.read(
        'SELECT name, value FROM paddlock_settings WHERE name BETWEEN ? AND ? ORDER BY name',
        [prefix, prefix + LAST_SUFFIX],
      );
      return new Map(rows as [string, string][]);
    },
    async put(name, value) {
      await connection.write(`${upsert} value = ${dialect.incoming('value')}`, [key(name), value]);
    },
    async claim(name, value) {
      // It goes round again only if the setting is removed between the two statements.
      for (;;) {
        const [row] = await connection.read('SELECT value FROM paddlock_settings WHERE name = ?', [name]);
        if (row) return row[0] as string;
        await connection.write(`${upsert} value = value`, [key(name), value]);
      }
    },
    async remove(name) {
      await connection.write('DELETE FROM paddlock_settings WHERE name = ?', [name]);
    },
  };
}
