import type { Glance, SettingStore } from '@paddlock/domain/ports';
import type { Connection, Statement } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { type Fence, LATEST_SCHEMA, SCHEMA_FENCE } from './fence.ts';
import { LONGEST_KEY_BYTES } from './keys.ts';
import { insertsInto } from './statements.ts';
import { SETTINGS } from './tables.ts';

/** Nothing that can follow a prefix sorts after this. */
const LAST_SUFFIX = '\u{10FFFF}'.repeat(LONGEST_KEY_BYTES / 4);

export function settings(connection: Connection, dialect: Dialect): SettingStore {
  async function write({ sql, values }: Statement): Promise<void> {
    await connection.write(sql, values);
  }

  return {
    async list(prefix) {
      const rows = await connection.read(
        'SELECT setting, value FROM paddlock_settings WHERE setting BETWEEN ? AND ? ORDER BY setting',
        [prefix, prefix + LAST_SUFFIX],
      );
      return new Map(rows as [string, string][]);
    },
    put: async (name, value) => write(putSetting(dialect, name, value, SCHEMA_FENCE)),
    async putIfAbsent(name, value) {
      // It goes round again only if the setting is removed between the two statements.
      for (;;) {
        const stored = await readSetting(connection, name);
        if (stored !== undefined) return stored;
        await write(upsert(dialect, { name, value }, 'paddlock_settings.value', SCHEMA_FENCE));
      }
    },
    remove: (name) => write(removeSetting(name, SCHEMA_FENCE)),
  };
}

/** It fails on a database with no tables, and finds no row in one of another version. */
export async function glance(connection: Connection, dialect: Dialect): Promise<Glance | null> {
  const isLatest = (end: string) => `(SELECT ${end}(version) FROM paddlock_migrations) = ${LATEST_SCHEMA}`;
  const rows = await connection.read(
    `SELECT setting, value, ${dialect.nowMs} AS now_ms FROM paddlock_settings WHERE ${isLatest('MIN')} AND ${isLatest('MAX')} ORDER BY setting`,
    [],
  );
  const [first] = rows;
  if (first === undefined) return null;
  return {
    settings: new Map(rows.map(([name, value]) => [String(name), String(value)])),
    nowMs: Number(first[2]),
  };
}

export async function readSetting(connection: Connection, name: string): Promise<string | undefined> {
  const [row] = await connection.read('SELECT value FROM paddlock_settings WHERE setting = ?', [name]);
  return row?.[0] as string | undefined;
}

export function putSetting(dialect: Dialect, name: string, value: string, fence: Fence): Statement {
  return upsert(dialect, { name, value }, dialect.incoming('value'), fence);
}

export function removeSetting(name: string, fence: Fence): Statement {
  const sql = `DELETE FROM paddlock_settings WHERE setting = ?${fence ? ` AND ${fence}` : ''}`;
  return { sql, values: [name] };
}

function upsert(
  dialect: Dialect,
  setting: { name: string; value: string },
  valueIfStored: string,
  fence: Fence,
): Statement {
  const suffix = ` ${dialect.onDuplicate('setting')} value = ${valueIfStored}`;
  return insertsInto(dialect, SETTINGS, [setting], suffix, fence)[0] as Statement;
}
