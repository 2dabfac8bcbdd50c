import { randomBytes } from 'node:crypto';
import { createConnection, type RowDataPacket } from 'mysql2/promise';
import type { TestProject } from 'vitest/node';
import { startMariadb } from '../../scripts/mariadb.mjs';
import { findMariadb } from '../../scripts/programs.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    mysql?: { serverUrl: string; databasePrefix: string };
  }
}

export default async function provideMysql(project: TestProject) {
  // Unique to this run, so that runs sharing a server never drop each other's databases.
  const databasePrefix = `paddlock_test_${randomBytes(4).toString('hex')}_`;
  const givenUrl = process.env.PADDLOCK_TEST_MYSQL_URL?.trim();
  if (givenUrl) {
    await (await connectToGiven(givenUrl)).end();
    project.provide('mysql', { serverUrl: givenUrl, databasePrefix });
    return () => dropDatabases(givenUrl, databasePrefix);
  }
  if (!findMariadb()) return;
  const server = await startMariadb();
  project.provide('mysql', { serverUrl: server.url, databasePrefix });
  return server.stop;
}

async function connectToGiven(url: string) {
  try {
    return await createConnection(url);
  } catch (error) {
    throw new Error(`Cannot connect to PADDLOCK_TEST_MYSQL_URL: ${error}`);
  }
}

async function dropDatabases(url: string, prefix: string) {
  const connection = await connectToGiven(url);
  try {
    const [rows] = await connection.query<RowDataPacket[]>('SHOW DATABASES');
    for (const { Database: name } of rows) {
      if (name.startsWith(prefix)) await connection.query('DROP DATABASE ??', [name]);
    }
  } finally {
    await connection.end();
  }
}
