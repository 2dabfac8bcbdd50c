export interface Edit {
  readonly file: string;
  /** Must occur in the file exactly once. */
  readonly find: string;
  readonly replace: string;
}

export interface NamedTest {
  readonly file: string;
  /** Its suites and its title, joined by spaces. */
  readonly name: string;
}

export interface Removal {
  readonly guard: string;
  readonly edits: readonly Edit[];
  readonly test: NamedTest;
}

const edit = (file: string, find: string, replace: string): Edit => ({
  file: `packages/${file}`,
  find,
  replace,
});
const scenario = (topic: string, name: string): NamedTest => ({
  file: `test/scenarios/${topic}.test.ts`,
  name,
});
const lastGuard = (kind: string, title: string): NamedTest => ({
  file: 'test/guards/last-guard.test.ts',
  name: `with one guard left on ${kind} ${title}`,
});

const oneRefund = (kind: string) =>
  scenario('refunds', `a refund on ${kind} is sent once for one requestId, however many nodes are asked`);
const oneCopy = (kind: string) =>
  lastGuard(kind, 'an event that races its copy and books nothing is new once');
const staleOwner = (kind: string): NamedTest => ({
  file: 'test/locks/lease.test.ts',
  name: `a lease on ${kind} expires, and its stale owner cannot touch the next one`,
});
// Each new marker also rewrites its order, so in any scenario the version check refuses first.
const storedMarker = (file: string, store: string): NamedTest => ({
  file,
  name: `${store}: MarkerStore refuses a pair that is already stored, and keeps none of the others`,
});

export const REMOVALS: readonly Removal[] = [
  {
    guard: 'version check, memory store',
    edits: [edit('adapter-memory/src/commit.ts', 'if (version !== stored + 1)', 'if (false)')],
    test: oneRefund('memory'),
  },
  {
    guard: 'version check, SQL store',
    edits: [edit('adapter-sql/src/commit-plan.ts', ", guard: 'version'", '')],
    test: oneRefund('sqlite'),
  },
  {
    guard: 'unique event id, inbox look-up',
    edits: [
      edit(
        'domain/src/rules/events/record-event.ts',
        "if (known !== null && known.status !== 'failed' && !isUnderstoodAtLast) return;",
        '',
      ),
    ],
    test: lastGuard('memory', 'an event that comes again after its order has moved on is a repeat'),
  },
  {
    guard: 'unique event id, memory store',
    edits: [edit('adapter-memory/src/commit.ts', "checkNew('event', tables.events, changes.events);", '')],
    test: oneCopy('memory'),
  },
  {
    guard: 'unique event id, SQL store',
    edits: [
      edit(
        'adapter-sqlite/src/dialect.ts',
        '`CREATE UNIQUE INDEX',
        "(name === 'paddlock_events' ? 'CREATE' : 'CREATE UNIQUE') + ` INDEX",
      ),
    ],
    test: oneCopy('sqlite'),
  },
  {
    guard: 'marker of a case',
    edits: [
      edit(
        'domain/src/rules/cases/review-cases.ts',
        'if (!mark(books, order, markerOf(concern))) continue;',
        'mark(books, order, markerOf(concern));',
      ),
    ],
    test: lastGuard('memory', 'a case is opened once, though its cause is seen again'),
  },
  {
    guard: 'marker of an adjustment',
    edits: [edit('domain/src/rules/orders/conclude-order.ts', '!isNew || ', '')],
    test: lastGuard('memory', 'a rejected refund is told once, though its order changes again'),
  },
  {
    guard: "tag in a refund's reason",
    edits: [edit('domain/src/rules/refunds/matching.ts', 'entry.id === taggedEntryId(adjustment)', 'false')],
    test: scenario(
      'refunds',
      'a refund on memory that is unconfirmed is not mistaken for a dashboard refund of the same amount',
    ),
  },
  {
    guard: 'unique marker, memory store',
    edits: [edit('adapter-memory/src/commit.ts', 'checkMarkers(tables, changes.markers);', '')],
    test: storedMarker('packages/adapter-memory/test/contracts.test.ts', 'memoryStore'),
  },
  {
    guard: 'unique marker, SQL store',
    edits: [
      edit(
        'adapter-sql/src/commit-plan.ts',
        'plan.insert(MARKERS, changes.markers ?? []);',
        "plan.statements.push(...insertsInto(dialect, MARKERS, changes.markers ?? [], ' ON CONFLICT DO NOTHING'));",
      ),
    ],
    test: storedMarker('test/stores/sqlite-contract.test.ts', 'sqliteStore'),
  },
  {
    guard: 'fresh read',
    // A workspace reads each key once, so the read under the lock finds nothing left to do.
    edits: [
      edit(
        'domain/src/engine/batch.ts',
        'await locks.tryFor(',
        'await workspace.load(session, keys); await locks.tryFor(',
      ),
    ],
    test: lastGuard('memory', 'a command sees what was committed just before it got its lock'),
  },
  {
    guard: 'timestamp ordering of payments',
    edits: [
      edit(
        'domain/src/rules/orders/record-payment.ts',
        'snapshot.revision > known.snapshot.revision',
        'true',
      ),
    ],
    test: scenario('orders', 'settling on memory ends the same wherever each event, and the checkout, comes'),
  },
  {
    guard: 'timestamp ordering of adjustments',
    edits: [edit('domain/src/values/lists.ts', 'next.revision > old.revision', 'true')],
    test: scenario(
      'refunds',
      'a refund on memory may be approved before it is pending, and come before its payment, whose late `paid` grants nothing',
    ),
  },
  {
    guard: 'timestamp ordering of subscriptions',
    edits: [
      edit('domain/src/rules/subscriptions/record-subscription.ts', 'known.revision >= revision', 'false'),
    ],
    test: scenario(
      'subscriptions',
      'a subscription on memory never lets an older event overwrite a newer one',
    ),
  },
  {
    guard: 'ledger before the call',
    // The first decision keeps nothing, and the entry is written with Paddle's reply instead.
    edits: [
      edit(
        'domain/src/features/refunds/refund-operations.ts',
        'payment } = await needs.engine.change({',
        `payment } = await (({ keys, decide, answer }) => needs.engine.change({ keys, decide, answer(decided, books) {
          const result = answer(decided);
          for (const order of books.orders.touched) Object.assign(order, books.orders.before(order));
          return result;
        } }))({`,
      ),
      edit(
        'domain/src/features/refunds/refund-operations.ts',
        'changeEntry(recorded, id, outcome);',
        'recorded.ledger = [...recorded.ledger, { ...entry, ...outcome }];',
      ),
    ],
    test: scenario(
      'refunds',
      'a refund on memory is found again if the process dies after the call, even once it is a case',
    ),
  },
  {
    guard: 'fall-back from an unpaid plan change',
    edits: [edit('domain/src/rules/access/granted-items.ts', 'else if (!fails(charge)) {', 'else {')],
    test: scenario('plan-changes', 'a plan change on billing falls back one change at a time'),
  },
  {
    guard: 'lease owner check on refresh, memory store',
    edits: [edit('adapter-memory/src/memory-leases.ts', 'lease?.owner === owner', 'lease')],
    test: staleOwner('memory'),
  },
  {
    guard: 'lease owner check on release, memory store',
    edits: [edit('adapter-memory/src/memory-leases.ts', 'lease?.owner !== owner', '!lease')],
    test: staleOwner('memory'),
  },
  {
    guard: 'lease owner check on refresh, SQL store',
    edits: [edit('adapter-sql/src/leases.ts', 'owner = ? AND fence', '? IS NOT NULL AND fence')],
    test: staleOwner('sqlite'),
  },
  {
    guard: 'lease owner check on release, SQL store',
    edits: [edit('adapter-sql/src/leases.ts', 'owner = ? AND expires', '? IS NOT NULL AND expires')],
    test: staleOwner('sqlite'),
  },
];
