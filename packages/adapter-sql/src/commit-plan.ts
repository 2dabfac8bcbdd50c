import { type Case, type ChangeSet, type Tally, type Versioned, WriteConflict } from '@paddlock/domain/ports';
import type { Statement, Value } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { type Fence, NO_FENCE, SCHEMA_FENCE } from './fence.ts';
import type { SessionReader } from './reader.ts';
import { insertsInto, type Update, updates } from './statements.ts';
import { type AnyListedTable, namesOf, type Table, valuesOf } from './table.ts';
import {
  CASES,
  DELIVERIES,
  EVENT_OUTCOME,
  EVENT_RECORD,
  EVENTS,
  type KindTables,
  MARKERS,
  NOTICE_PAYLOAD,
  NOTICES,
  type RecordTable,
} from './tables.ts';
import { addingTallies } from './tallies.ts';

/**
 * The statements that store a change set. All reading is done here, so the transaction only
 * writes. Tables always come in one order, so that commits wait for each other and do not deadlock.
 */
export async function planCommit(
  changes: ChangeSet,
  kinds: KindTables,
  reader: SessionReader,
  dialect: Dialect,
): Promise<Statement[]> {
  // One fence stops a whole commit, and each costs time. A webhook's is in the insert of its event.
  const plan = new CommitPlan(reader, dialect, changes.events?.length ? NO_FENCE : SCHEMA_FENCE);
  for (const [name, table] of kinds) {
    const records = changes[name];
    if (records?.length) await plan.versioned<Versioned>(table, records);
  }
  if (changes.cases?.length) await plan.cases(changes.cases);
  plan.insert(MARKERS, changes.markers ?? []);
  await plan.events(changes);
  await plan.notices(changes);
  if (changes.deliveries?.length) await plan.versioned(DELIVERIES, changes.deliveries);
  if (changes.tallies?.length) plan.tallies(changes.tallies);
  return plan.statements;
}

class CommitPlan {
  readonly statements: Statement[] = [];
  readonly #reader: SessionReader;
  readonly #dialect: Dialect;
  readonly #fence: Fence;

  constructor(reader: SessionReader, dialect: Dialect, fence: Fence) {
    this.#reader = reader;
    this.#dialect = dialect;
    this.#fence = fence;
  }

  async versioned<Stored extends Versioned>(
    table: RecordTable<Stored>,
    records: readonly Stored[],
  ): Promise<void> {
    await this.#update(
      table,
      { columns: namesOf(table.replaced), assignment: 'version = version + 1', guard: 'version' },
      records.filter(({ version }) => version !== 1),
      (record) => [...valuesOf(table.replaced, record), record.version - 1],
    );
    this.insert(
      table,
      records.filter(({ version }) => version === 1),
    );
  }

  async cases(cases: readonly Case[]): Promise<void> {
    const stored = await this.#reader.locate(CASES, cases.map(idOf));
    const fresh = cases.filter(({ id }) => !stored.has(id));
    await this.#update(
      CASES,
      { columns: namesOf(CASES.replaced) },
      cases.filter(({ id }) => stored.has(id)),
      (record) => valuesOf(CASES.replaced, record),
    );
    this.insert(CASES, fresh);
  }

  /** A change to an event of this same commit is folded into its new row. */
  async events({
    events = [],
    eventOutcomes = [],
    rewrittenEvents = [],
    droppedBodyIds = [],
  }: ChangeSet): Promise<void> {
    const outcomes = byId(eventOutcomes);
    const rewritten = byId(rewrittenEvents);
    const dropped = byId(droppedBodyIds.map((id) => ({ id })));
    const fresh = events.map((event) => {
      const outcome = take(outcomes, event.id);
      const { transactionId } = take(rewritten, event.id) ?? event;
      const changed =
        outcome || transactionId !== event.transactionId ? { ...event, ...outcome, transactionId } : event;
      return take(dropped, event.id) ? { ...changed, body: null } : changed;
    });
    await this.#update(EVENTS, { columns: namesOf(EVENT_OUTCOME) }, [...outcomes.values()], (outcome) =>
      valuesOf(EVENT_OUTCOME, outcome),
    );
    await this.#update(EVENTS, { columns: [EVENT_RECORD.name] }, [...rewritten.values()], (event) => [
      EVENT_RECORD.valueIn(event),
    ]);
    await this.#update(EVENTS, { assignment: 'body = NULL' }, [...dropped.values()], () => []);
    this.insert(EVENTS, fresh, SCHEMA_FENCE);
  }

  /** As with events, a change to a notice of this same commit is folded into its new row. */
  async notices({ notices = [], routedNoticeIds = [], rewrittenNotices = [] }: ChangeSet): Promise<void> {
    const routed = byId(routedNoticeIds.map((id) => ({ id })));
    const rewritten = byId(rewrittenNotices);
    const fresh = notices.map((notice) => ({
      ...notice,
      data: (take(rewritten, notice.id) ?? notice).data,
      routed: take(routed, notice.id) !== undefined,
    }));
    const routing = { assignment: 'by_routed = 1', guard: 'by_routed' };
    await this.#update(NOTICES, routing, [...routed.values()], () => [0]);
    await this.#update(NOTICES, { columns: [NOTICE_PAYLOAD.name] }, [...rewritten.values()], (notice) => [
      NOTICE_PAYLOAD.valueIn(notice),
    ]);
    this.insert(NOTICES, fresh);
  }

  tallies(additions: readonly Tally[]): void {
    this.statements.push(...addingTallies(this.#dialect, additions, this.#fence));
  }

  insert<Source>(table: Table<Source>, sources: readonly Source[], fence = this.#fence): void {
    if (sources.length > 0) this.statements.push(...insertsInto(this.#dialect, table, sources, '', fence));
  }

  /** A row that is not stored conflicts with a guarded update, and is passed over by any other. */
  async #update<Source extends { readonly id: string }>(
    table: AnyListedTable,
    update: Omit<Update, 'table'>,
    sources: readonly Source[],
    valuesIn: (source: Source) => Value[],
  ): Promise<void> {
    if (sources.length === 0) return;
    const positions = await this.#reader.locate(table, sources.map(idOf));
    const rows: Value[][] = [];
    for (const source of sources) {
      const position = positions.get(source.id);
      if (position !== undefined) rows.push([position, ...valuesIn(source)]);
      else if (update.guard) throw new WriteConflict(`A row to replace is not in ${table.name}.`);
    }
    this.statements.push(...updates(this.#dialect, { table: table.name, ...update }, rows, this.#fence));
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
