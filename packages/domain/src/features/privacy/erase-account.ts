import { z } from 'zod';
import { accountKey, type Key, orderKey, subscriptionKey } from '../../model/keys.ts';
import { accountsOnOrder, accountsOnSubscription } from '../../model/named-accounts.ts';
import { isPseudonym, newPseudonym } from '../../model/pseudonym.ts';
import type { Books } from '../../rules/books.ts';
import { type Erasing, renameHeir, renameOrder, renameSubscription } from '../../rules/privacy/rename.ts';
import { PaddlockError } from '../../values/errors.ts';
import { digest } from '../../values/ids.ts';
import { accountInput, parseInput } from '../../values/input.ts';
import { sum } from '../../values/lists.ts';
import { forEachAtOnce } from '../../values/waiting.ts';
import type { Database } from '../shared/database.ts';
import type { Needs } from '../shared/needs.ts';
import {
  dropTrail,
  eraseCustomersAndClaims,
  findPerson,
  keepEmailOut,
  keepTrail,
} from './erase-customers.ts';
import { eraseNotices, eraseStrayErrors, type Told } from './erase-notices.ts';
import { dropBodies } from './failed-bodies.ts';
import { mentionTest } from './mentions.ts';
import { recordsThatMayName } from './records-naming.ts';

/** Enough to share commits, and few enough to leave room in each for webhooks. */
const CHANGES_AT_ONCE = 50;

export const erasureSchema = z.object({
  pseudonym: z
    .string()
    .nullable()
    .describe('The account of its records from now on. Null when it had no order or subscription'),
  orders: z.int(),
  subscriptions: z.int(),
  customers: z.int().describe('Those whose email and name were removed'),
  notices: z.int(),
  failedBodies: z.int(),
});

export type Erasure = z.output<typeof erasureSchema>;

export interface PrivacyOperations {
  /**
   * Takes an account or an email. Replaces the person's accounts with a random pseudonym, and removes their
   * customers and claims, for good. If it is cut short, call it again. Throws `not_found` when nothing names them.
   */
  eraseAccount(accountOrEmail: string): Promise<Erasure>;
}

/** The records that name the account, and the ids by which Paddle knows it. */
interface Traces {
  readonly orderIds: string[];
  readonly subscriptionIds: string[];
  readonly paddleIds: Set<string>;
}

export async function eraseAccount(
  needs: Needs<'database' | 'engine' | 'providers'>,
  given: string,
): Promise<Erasure> {
  const account = parseInput(accountInput, given, 'account');
  if (isPseudonym(account)) throw new PaddlockError('invalid', 'account: this is already a pseudonym');
  // Kept only until the end, so that a second try finishes under the same pseudonym.
  const unfinished = `erasure:${digest(account)}`;
  const proposed = newPseudonym();
  const pseudonym = await needs.database.use(({ settings }) => settings.putIfAbsent(unfinished, proposed));
  const trail = `${unfinished}:`;
  const person = await keepTrail(needs.database, trail, await findPerson(needs.database, account));

  const renamings: Renaming[] = [];
  for (const each of person.accounts)
    renamings.push(await renameAccount(needs, { account: each, pseudonym }));
  const customers = await eraseCustomersAndClaims(needs, person);
  await dropTrail(needs.database, trail);

  const orders = new Set(renamings.flatMap(({ orderIds }) => orderIds)).size;
  const subscriptions = new Set(renamings.flatMap(({ subscriptionIds }) => subscriptionIds)).size;
  const failedBodies = sum(renamings, (renaming) => renaming.failedBodies);
  const found = orders + subscriptions + failedBodies + customers + person.vouches.length;
  const isKnown = found > 0 || pseudonym !== proposed;
  if (isKnown) {
    await keepEmailOut(needs, account);
    await needs.database.use(async (store) => store.clearRemnants?.());
  }
  await needs.database.use(({ settings }) => settings.remove(unfinished));

  // The message is logged, so it does not repeat the name.
  if (!isKnown)
    throw new PaddlockError(
      'not_found',
      "There is no such account or email, so nothing was erased. An account's case and spaces count",
    );
  return {
    pseudonym: orders + subscriptions > 0 ? pseudonym : null,
    orders,
    subscriptions,
    customers,
    notices: sum(renamings, ({ notices }) => notices),
    failedBodies,
  };
}

type Renaming = Omit<Traces, 'paddleIds'> & Pick<Erasure, 'notices' | 'failedBodies'>;

async function renameAccount(
  needs: Needs<'database' | 'engine' | 'providers'>,
  erasing: Erasing,
): Promise<Renaming> {
  const { account, pseudonym } = erasing;
  const { orderIds, subscriptionIds, paddleIds } = await findTraces(needs.database, erasing);
  const accountFields = needs.providers.all.flatMap(({ accountField }) => accountField ?? []);
  const mentions = mentionTest(account, paddleIds, accountFields);
  // First, while the records still hold the customer ids that find these bodies.
  const failedBodies = await dropBodies(needs.database, mentions);
  await changeEach(needs, subscriptionIds, subscriptionKey, (books, id) =>
    renameSubscription(books.subscriptions.get(id), erasing),
  );
  await changeEach(needs, orderIds, orderKey, (books, id) =>
    renameOrder(books, books.orders.get(id), erasing),
  );
  await needs.engine.change({ keys: [accountKey(account)], decide: (books) => renameHeir(books, erasing) });

  const subjects = await findSubjects(needs.database, { orderIds, subscriptionIds }, pseudonym);
  const notices =
    (await eraseNotices(needs.database, subjects.own, true, erasing)) +
    (await eraseNotices(needs.database, subjects.others, false, erasing));
  await eraseStrayErrors(needs.database, mentionTest(account, new Set(), accountFields));
  return { orderIds, subscriptionIds, notices, failedBodies };
}

async function findTraces(database: Database, { account, pseudonym }: Erasing): Promise<Traces> {
  const traces: Traces = { orderIds: [], subscriptionIds: [], paddleIds: new Set() };
  const isTheirs = (name: string | null | undefined): boolean => name === account || name === pseudonym;
  const note = (owner: string | null, ids: readonly (string | null | undefined)[]): void => {
    if (owner === null || isTheirs(owner)) for (const id of ids) if (id) traces.paddleIds.add(id);
  };
  for await (const subscription of recordsThatMayName(database, 'subscriptions', [account, pseudonym])) {
    if (!accountsOnSubscription(subscription).some(isTheirs)) continue;
    traces.subscriptionIds.push(subscription.id);
    note(subscription.account, [subscription.id, subscription.fields.customerId?.value]);
  }
  for await (const order of recordsThatMayName(database, 'orders', [account, pseudonym])) {
    if (!accountsOnOrder(order).some(isTheirs)) continue;
    traces.orderIds.push(order.id);
    note(order.account, [
      order.attemptId,
      ...order.payments.flatMap(({ transactionId, snapshot, bill }) => [
        transactionId,
        (snapshot ?? bill)?.customerId,
      ]),
    ]);
  }
  return traces;
}

function changeEach(
  { engine }: Needs<'engine'>,
  ids: readonly string[],
  keyOf: (id: string) => Key,
  rename: (books: Books, id: string) => void,
): Promise<void> {
  return forEachAtOnce(ids, CHANGES_AT_ONCE, (id) =>
    engine.change({ keys: [keyOf(id)], decide: (books) => rename(books, id) }),
  );
}

/** Read afresh, since a renewal or a notice may have come while the records were being renamed. */
async function findSubjects(
  database: Database,
  { orderIds, subscriptionIds }: Omit<Traces, 'paddleIds'>,
  account: string,
): Promise<{ own: Told[]; others: Told[] }> {
  const own = new Map<string, Told>();
  const others: Told[] = [];
  for (const [kind, ids] of [
    ['orders', orderIds],
    ['subscriptions', subscriptionIds],
  ] as const) {
    const rows = database.everyRow<Told>((store, page) => store[kind].list({ ...page, account }));
    for await (const { id, noticeKeys } of rows) own.set(id, { id, noticeKeys });
    const rest = ids.filter((id) => !own.has(id));
    for (const { id, noticeKeys } of await database.use<Told[]>((store) => store[kind].get(rest)))
      others.push({ id, noticeKeys });
  }
  return { own: [...own.values()], others };
}
