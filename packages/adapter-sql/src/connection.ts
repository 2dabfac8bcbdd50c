import type { LockHolder } from '@paddlock/domain';
import { type Session, WriteConflict } from '@paddlock/domain/ports';

export type Value = string | number | bigint | null;

/** Columns in the order selected. Text is a string, whatever type the database keeps it in. */
export type Row = readonly (string | number | null)[];

export interface Statement {
  readonly sql: string;
  readonly values: readonly Value[];
  /** When set, changing any other number of rows is a `WriteConflict`. */
  readonly expectedRows?: number | undefined;
}

/** What a driver provides. A duplicate key or a deadlock throws `WriteConflict`. */
export interface Connection {
  read(sql: string, values: readonly Value[]): Promise<Row[]>;
  /** Commits one statement by itself, and says how many rows it changed. */
  write(sql: string, values: readonly Value[]): Promise<number>;
  /** Commits all of the statements or none, calling `checkRowCount` after each. */
  transact(statements: readonly Statement[]): Promise<void>;
}

/** A session's connection. It refuses to commit once it has closed, or has lost its locks. */
export interface SessionConnection<Transaction> extends Connection, LockHolder {
  readonly tryLock: Session['tryLock'];
  /** `isLast` is as in a session's `commit`, and can be ignored. */
  transact(
    statements: readonly Statement[],
    alongside?: (transaction: Transaction) => Promise<void>,
    isLast?: boolean,
  ): Promise<void>;
}

export function checkRowCount({ expectedRows }: Statement, changedRows: number): void {
  if (expectedRows !== undefined && changedRows !== expectedRows) {
    throw new WriteConflict(`Another writer changed ${expectedRows - changedRows} of ${expectedRows} rows.`);
  }
}
