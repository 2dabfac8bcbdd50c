import type { Row } from '@paddlock/adapter-sql';
import type { Client, Connection, FieldDef, Query as PgQuery, PoolClient } from 'pg';
import { decodedRow, type Query } from './values.ts';

/** What pg's client has beyond its published types. */
export type RawClient = PoolClient & Pick<Client, 'connection'> & { readonly readyForQuery: boolean };

export interface Answer {
  readonly rows: Row[];
  readonly changedRows: number;
}

/**
 * Sends the queries in one write, and calls back once the server has answered them all. After an
 * error the server skips the rest, and `answers` has those that came before it.
 *
 * No statement is named, since a pooler may give the next transaction another server connection.
 */
export function roundTrip(
  client: RawClient,
  queries: readonly Query[],
  done: (error: Error | null, answers: readonly Answer[]) => void,
): void {
  const answers: Answer[] = [];
  let rows: Row[] = [];
  let types: number[] = [];

  // The pool's own copy of pg: a client in pipeline mode takes no other class of query.
  const { Query: QueryClass } = client.constructor as unknown as { Query: typeof PgQuery };
  const text = queries.map((query) => query.text).join('; ');
  const request = Object.assign(new QueryClass(text), {
    submit: (connection: Connection) => write(connection, queries),
    handleRowDescription({ fields }: { fields: FieldDef[] }) {
      types = fields.map(({ dataTypeID }) => dataTypeID);
    },
    handleDataRow({ fields }: { fields: (string | null)[] }) {
      rows.push(decodedRow(fields, types));
    },
    handleCommandComplete({ text: tag }: { text: string }) {
      answers.push({ rows, changedRows: Number(tag.slice(tag.lastIndexOf(' ') + 1)) });
      rows = [];
    },
    callback: (error: Error | null) => done(error, answers),
  });
  client.query(request);
}

function write(connection: Connection, queries: readonly Query[]): void {
  connection.stream.cork();
  for (const { text, types = [], values = [] } of queries) {
    connection.parse({ name: '', text, types: types as never }, true);
    connection.bind({ values: values as never }, true);
    connection.describe({ type: 'P' }, true);
    connection.execute({}, true);
  }
  // An open portal keeps its snapshot, so a long-held mutex would hold back VACUUM on the whole server.
  connection.close({ type: 'P' }, true);
  connection.sync();
  connection.stream.uncork();
}
