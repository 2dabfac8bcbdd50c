import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mysqlDialect } from '../../packages/adapter-mysql/src/dialect.ts';
import { postgresDialect } from '../../packages/adapter-postgres/src/dialect.ts';
import { schemaStatements } from '../../packages/adapter-sql/src/schema.ts';
import { kindTables } from '../../packages/adapter-sql/src/tables.ts';
import { sqliteDialect } from '../../packages/adapter-sqlite/src/dialect.ts';

const ROOT = join(import.meta.dirname, '../..');

/** The lines of each file that describes the format: its tables in each database, and its fields. */
export function todaysFormat(): Record<string, string[]> {
  const schemaOf = (dialect) => schemaStatements(kindTables(), dialect).map((sql) => `${sql};`);
  return {
    'sqlite.sql': schemaOf(sqliteDialect),
    'mysql.sql': schemaOf(mysqlDialect),
    'postgres.sql': schemaOf(postgresDialect),
    'fields.txt': storedFields(),
  };
}

function storedFields(): string[] {
  const outDir = mkdtempSync(join(tmpdir(), 'paddlock-fields-'));
  const flags =
    '--ignoreConfig --strict --skipLibCheck --types node --module nodenext --allowImportingTsExtensions';
  const emitting = ['--declaration', '--emitDeclarationOnly', '--rootDir', '.', '--outDir', outDir];
  try {
    const source = 'test/released-formats/stored-fields';
    const args = [...flags.split(' '), ...emitting, `${source}.ts`];
    execFileSync('node_modules/.bin/tsc', args, { cwd: ROOT, stdio: 'inherit' });
    return readFileSync(join(outDir, `${source}.d.ts`), 'utf8')
      .match(/(?<="field )[^"]+/g)
      .sort();
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
