import { randomBytes } from 'node:crypto';
import type { TestProject } from 'vitest/node';
import { startMariadb } from '../../scripts/mariadb.mjs';
import { startPostgres } from '../../scripts/postgres.mjs';
import { findMariadb, findPostgres } from '../../scripts/programs.mjs';
import { queryAt } from './sql.mjs';

interface Provided {
  readonly serverUrl: string;
  /** Starts the name of each database or schema that this run makes. */
  readonly prefix: string;
}

declare module 'vitest' {
  interface ProvidedContext {
    mysql?: Provided;
    postgres?: Provided;
  }
}

const SERVERS = [
  {
    kind: 'mysql',
    variable: 'PADDLOCK_TEST_MYSQL_URL',
    find: findMariadb,
    start: startMariadb,
    drop: (name) => `DROP DATABASE ${name}`,
  },
  {
    kind: 'postgres',
    variable: 'PADDLOCK_TEST_POSTGRES_URL',
    find: findPostgres,
    start: startPostgres,
    drop: (name) => `DROP SCHEMA ${name} CASCADE`,
  },
] as const;

export default async function provideServers(project: TestProject) {
  // Unique to this run, so that runs sharing a server never drop each other's data.
  const prefix = `paddlock_test_${randomBytes(4).toString('hex')}_`;
  const endings = await Promise.all(SERVERS.map((server) => provide(project, server, prefix)));
  return async () => void (await Promise.all(endings.map((end) => end?.())));
}

/** Gives what to call when the run ends. */
async function provide(project: TestProject, { kind, variable, find, start, drop }, prefix: string) {
  const serverUrl = process.env[variable]?.trim();
  if (!serverUrl) {
    if (!find()) return;
    const server = await start();
    project.provide(kind, { serverUrl: server.url, prefix });
    return server.stop;
  }
  await queryAt(serverUrl, 'SELECT 1').catch((error) => {
    throw new Error(`Cannot connect to ${variable}: ${error}`);
  });
  project.provide(kind, { serverUrl, prefix });
  return async () => {
    const schemas = await queryAt(serverUrl, 'SELECT schema_name AS name FROM information_schema.schemata');
    for (const { name } of schemas) if (name.startsWith(prefix)) await queryAt(serverUrl, drop(name));
  };
}
