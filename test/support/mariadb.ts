import { randomBytes } from 'node:crypto';
import { createConnection } from 'mysql2/promise';
import { inject } from 'vitest';

const mysql = inject('mysql');

export const hasMysql = mysql !== undefined;

/** The URL of a new, empty database, which is dropped when the run ends. */
export async function freshMysqlUrl(): Promise<string> {
  if (!mysql) throw new Error('No MySQL here: guard this test with skipIf(!hasMysql)');
  const name = mysql.prefix + randomBytes(6).toString('hex');
  const connection = await createConnection(mysql.serverUrl);
  try {
    await connection.query('CREATE DATABASE ??', [name]);
  } finally {
    await connection.end();
  }
  const url = new URL(mysql.serverUrl);
  url.pathname = name;
  return url.href;
}
