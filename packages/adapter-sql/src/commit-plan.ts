import { type Case, type ChangeSet, WriteConflict } from '@paddlock/domain/ports';
import type { Statement, Value } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { key } from './keys.ts';
import type { SessionReader } from './reader.ts';
import { inserts, type Update, updates } from './statements.ts';
import {
  CASES,
  DELIVERIES,
  type DocumentTable,
  EVENT_OUTCOME,
  EVENTS,
  LINKS,
  NEW_EVENT,
  NEW_NOTICE,
  NOTICES,
  ORDERS,
  SUBSCRIPTIONS,
  type Table,
} from './tables.ts';

/**
 * The statements that store a change set. All reading is done here, so the transaction only
 * writes. Tables always come in one order, so that commits wait for each other and do not deadlock.
 */
export async function planCommit(
  changes: ChangeSet,
  reader: SessionReader,
  dialect: Dialect,
): Promise<Statement[]> {
  const plan = new CommitPlan(reader, dialect);
  if (changes.orders?.length) await plan.versioned(ORDERS, changes.orders);
  if (changes.links?.length) await plan.versioned(LINKS, changes.links);
  if (changes.subscriptions?.length) await plan.versioned(SUBSCRIPTIONS, changes.subscriptions);
  if (changes.cases?.length) await plan.cases(changes.cases);
  plan.markers(changes);
  await plan.events(changes);
  await plan.notices(changes);
  if (changes.deliveries?.length) await plan.versioned(DELIVERIES, changes.deliveries);
  return plan.statements;
}

class CommitPlan {
  readonly statements: Statement[] = [];
  readonly #reader: SessionReader;
  readonly #dialect: Dialect;

  constructor(reader: SessionReader, dialect: Dialect) {
    this.#reader = reader;
    this.#dialect = dialect;
  }

  async versioned<Stored extends { readonly id: string; readonly version: number }>(
    table: DocumentTable<Stored>,
    records: readonly Stored[],
  ): Promise<void> {
    const { names, valuesOf } = table.columns;
    await this.#update(
      table,
      { columns: names, assignment: 'version = version + 1', guard: 'version' },
      records.filter(({ version }) => version !== 1),
      (record) => [...valuesOf(record), record.version - 1],
    );
    this.#insert(
      table.name,
      ['id', 'version', ...names],
      records
        .filter(({ version }) => version === 1)
        .map((record) => [key(record.id), 1, ...valuesOf(record)]),
    );
  }

  async cases(cases: readonly Case[]): Promise<void> {
    const { names, valuesOf } = CASES.columns;
    const stored = await this.#reader.locate(CASES, cases.map(idOf));
    const fresh = cases.filter(({ id }) => !stored.has(id));
    const replaced = cases.filter(({ id }) => stored.has(id));
    await this.#update(CASES, { columns: names }, replaced, valuesOf);
    this.#insert(
      CASES.name,
      ['id', ...names],
      fresh.map((record) => [key(record.id), ...valuesOf(record)]),
    );
  }

  markers({ markers = [] }: ChangeSet): void {
    const rows = markers.map(({ orderId, reference }) => [key(orderId), key(reference)]);
    this.#insert('paddlock_markers', ['order_id', 'reference'], rows);
  }

  /** A change to an event of this same commit is folded into its new row. */
  async events({ events = [], eventOutcomes = [], droppedBodyIds = [] }: ChangeSet): Promise<void> {
    const outcomes = byId(eventOutcomes);
    const dropped = byId(droppedBodyIds.map((id) => ({ id })));
    const rows = events.map((event) => {
      const outcome = take(outcomes, event.id);
      const changed = outcome ? { ...event, ...outcome } : event;
      return NEW_EVENT.valuesOf(take(dropped, event.id) ? { ...changed, body: null } : changed);
    });
    await this.#update(
      EVENTS,
      { columns: EVENT_OUTCOME.names },
      [...outcomes.values()],
      EVENT_OUTCOME.valuesOf,
    );
    await this.#update(EVENTS, { assignment: 'raw_body = NULL' }, [...dropped.values()], () => []);
    this.#insert(EVENTS.name, NEW_EVENT.names, rows);
  }

  /** As with events, a change to a notice of this same commit is folded into its new row. */
  async notices({ notices = [], routedNoticeIds = [], rewrittenNotices = [] }: ChangeSet): Promise<void> {
    const routed = byId(routedNoticeIds.map((id) => ({ id })));
    const rewritten = byId(rewrittenNotices);
    const rows = notices.map((notice) => {
      const rewrite = take(rewritten, notice.id);
      return NEW_NOTICE.valuesOf({
        notice: rewrite ? { ...notice, data: rewrite.data } : notice,
        routed: take(routed, notice.id) !== undefined,
      });
    });
    await this.#update(NOTICES, { assignment: 'routed = 1', guard: 'routed' }, [...routed.values()], () => [
      0,
    ]);
    await this.#update(NOTICES, { columns: ['data'] }, [...rewritten.values()], ({ data }) => [
      JSON.stringify(data),
    ]);
    this.#insert(NOTICES.name, NEW_NOTICE.names, rows);
  }

  #insert(table: string, columns: readonly string[], rows: readonly Value[][]): void {
    this.statements.push(...inserts(table, columns, rows));
  }

  /** A row that is not stored conflicts with a guarded update, and is passed over by any other. */
  async #update<Source extends { readonly id: string }>(
    table: Table<unknown>,
    update: Omit<Update, 'table'>,
    sources: readonly Source[],
    valuesOf: (source: Source) => Value[],
  ): Promise<void> {
    if (sources.length === 0) return;
    const positions = await this.#reader.locate(table, sources.map(idOf));
    const rows: Value[][] = [];
    for (const source of sources) {
      const position = positions.get(source.id);
      if (position !== undefined) rows.push([position, ...valuesOf(source)]);
      else if (update.guard) throw new WriteConflict(`A row to replace is not in ${table.name}.`);
    }
    this.statements.push(...updates(this.#dialect, { table: table.name, ...update }, rows));
  }
}

function idOf({ id }: { readonly id: string }): string {
  return id;
}

function byId<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

function take<Item>(items: Map<string, Item>, id: string): Item | undefined {
  const item = items.get(id);
  if (item !== undefined) items.delete(id);
  return item;
}
