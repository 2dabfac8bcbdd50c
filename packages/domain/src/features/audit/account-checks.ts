import { isDeepStrictEqual } from 'node:util';
import type { AccountRecord, LiveSubscription, Source } from '../../model/account.ts';
import type { Case } from '../../model/case.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Repositories } from '../../ports/store.ts';
import { shareOf } from '../../rules/accounts/share.ts';
import { accountId, LONGEST_ID } from '../../values/ids.ts';
import { sum } from '../../values/lists.ts';
import { everyRow } from '../../values/page.ts';
import { compareText } from '../../values/time.ts';
import type { Fault } from './finding.ts';
import type { Examiner } from './sweep.ts';
import { summarize } from './sweep.ts';

// Works each account out afresh from its orders and subscriptions, and compares that with its record.

/** Sources by product, and then by all else but their quantity. */
type Sums = Map<string, Map<string, { count: number; quantity: number }>>;

interface Worked {
  readonly sums: Sums;
  readonly live: LiveSubscription[];
  readonly trialProductIds: Set<string>;
}

/** An account with more sources than this is read a page at a time. */
const MOST_READ_TOGETHER = 20;

export function accountExaminer(store: Repositories): Examiner<AccountRecord> {
  return {
    list: (query) => store.accounts.list(query),
    get: (ids) => store.accounts.get(ids),
    async prepare(accounts) {
      const worked = await workOut(store, accounts);
      const caseOrderIds = [...worked.values()].flatMap(({ live }) =>
        live.filter(({ planFit }) => live.length > 1 || planFit === 'stray'),
      );
      const cases = await summarize(
        caseOrderIds.map(({ caseOrderId }) => caseOrderId),
        (ids) => store.orders.get(ids),
        (order) => order.cases,
      );
      return function* (account) {
        const due = worked.get(account.name ?? '') ?? nothingWorked();
        if (account.name !== null && accountId(account.name) !== account.id)
          yield ['account', 'Its name is not its own'];
        yield* sourceFaults(account, due.sums);
        const inOrder = (live: readonly LiveSubscription[]): unknown =>
          live.toSorted((a, b) => compareText(a.id, b.id));
        if (!isDeepStrictEqual(inOrder(account.live), inOrder(due.live)))
          yield ['account', 'Its live subscriptions are not those that the account has'];
        if (
          !isDeepStrictEqual(new Set(account.trials.map(({ productId }) => productId)), due.trialProductIds)
        )
          yield ['account', 'Its trials are not those that the account has had'];
        yield* missingCaseFaults(
          due.live.filter(({ recordedUntil }) => !recordedUntil),
          cases,
        );
      };
    },
  };
}

/** Finds the account that has no record at all, which a sweep of the records cannot. */
export async function readAccountNames(
  store: Repositories,
  sales: readonly { readonly account: string | null }[],
): Promise<(account: string | null) => Iterable<Fault>> {
  const names = await summarize(
    sales.map(({ account }) => account && accountId(account)),
    (ids) => store.accounts.get(ids),
    ({ name }) => name,
  );
  return function* (account) {
    if (account !== null && names.get(accountId(account)) !== account)
      yield ['account', 'The record of its account is missing, or empty'];
  };
}

const nothingWorked = (): Worked => ({ sums: new Map(), live: [], trialProductIds: new Set() });

async function workOut(
  store: Repositories,
  accounts: readonly AccountRecord[],
): Promise<Map<string, Worked>> {
  const worked = new Map<string, Worked>();
  const of = (name: string | null): Worked => {
    const known = worked.get(name ?? '') ?? nothingWorked();
    worked.set(name ?? '', known);
    return known;
  };
  const addOrder = ({ account, grants }: OrderRecord): void => {
    for (const grant of grants) add(of(account).sums, { grant }, 1);
  };
  const addSubscription = (subscription: SubscriptionRecord): void => {
    const { sums, live, trialProductIds } = of(subscription.account);
    const share = shareOf(subscription);
    for (const source of share?.sources ?? []) add(sums, source, 1);
    for (const { productId } of share?.trials ?? []) trialProductIds.add(productId);
    if (share?.live) live.push(share.live);
  };

  const smallNames: string[] = [];
  for (const { name: account, sources, forgotten } of accounts) {
    if (account === null) continue;
    if (sum([...sources, ...forgotten], ({ count }) => count) <= MOST_READ_TOGETHER) {
      smallNames.push(account);
      continue;
    }
    for await (const order of everyRow((page) => store.orders.list({ ...page, account }))) addOrder(order);
    for await (const each of everyRow((page) => store.subscriptions.list({ ...page, account })))
      addSubscription(each);
  }
  (await store.orders.find('account', smallNames)).forEach(addOrder);
  (await store.subscriptions.find('account', smallNames)).forEach(addSubscription);
  return worked;
}

function add(sums: Sums, source: Source, count: number): void {
  const { productId, quantity } = 'grant' in source ? source.grant : source.span;
  const key = JSON.stringify(source, (name, value) => {
    if (name === 'quantity') return undefined;
    return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  });
  const ofProduct = sums.get(productId) ?? new Map();
  const known = ofProduct.get(key) ?? { count: 0, quantity: 0 };
  sums.set(
    productId,
    ofProduct.set(key, { count: known.count + count, quantity: known.quantity + quantity }),
  );
}

function* sourceFaults({ sources, forgotten }: AccountRecord, due: Sums): Iterable<Fault> {
  const stored: Sums = new Map();
  for (const { source, count } of sources) add(stored, source, count);
  for (const productId of new Set([
    ...stored.keys(),
    ...due.keys(),
    ...forgotten.map((each) => each.productId),
  ])) {
    const [kept, owed] = [stored.get(productId) ?? new Map(), due.get(productId) ?? new Map()];
    const forgottenCount = forgotten.find((each) => each.productId === productId)?.count ?? 0;
    const total = (sums: typeof kept): number => sum([...sums.values()], ({ count }) => count);
    const agrees = [...kept].every(
      ([key, sums]) =>
        isDeepStrictEqual(sums, owed.get(key)) || (forgottenCount > 0 && sums.count < owed.get(key)?.count),
    );
    if (!agrees || total(kept) + forgottenCount !== total(owed))
      yield [
        'account',
        `Its access to ${productId} is not the sum of what its orders and subscriptions grant`,
      ];
  }
}

function* missingCaseFaults(
  live: readonly LiveSubscription[],
  cases: Map<string, readonly Case[]>,
): Iterable<Fault> {
  const caseOrdersByProduct = new Map<string, Set<string | null>>();
  const planPurchases = new Set<string | null>();
  const oldestFirst = live.toSorted((a, b) =>
    compareText(a.firstId.padStart(LONGEST_ID), b.firstId.padStart(LONGEST_ID)),
  );
  for (const { id, items, caseOrderId, additional, duplicate, planFit } of oldestFirst) {
    let overlaps = planFit === 'listed' && !additional && planPurchases.add(caseOrderId).size > 1;
    for (const { productId } of items) {
      const purchases = caseOrdersByProduct.get(productId) ?? new Set();
      caseOrdersByProduct.set(productId, purchases.add(caseOrderId));
      overlaps ||= purchases.size > 1;
    }
    if (duplicate || caseOrderId === null) continue;
    const hasCase = (wanted: Case['kind']): boolean =>
      (cases.get(caseOrderId) ?? []).some(
        ({ kind, reference, status, resolvedBy }) =>
          kind === wanted && reference === id && (status === 'open' || resolvedBy !== null),
      );
    if (overlaps && !additional && !hasCase('overlap'))
      yield ['cases', `${id} bills for what an earlier subscription gives, but has no case`];
    if (planFit === 'stray' && !hasCase('plan-mismatch'))
      yield ['cases', `${id} bills for what gives no plan, but has no case`];
  }
}
