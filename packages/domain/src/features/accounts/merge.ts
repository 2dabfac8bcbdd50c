import { z } from 'zod';
import type { Actor } from '../../model/action.ts';
import { accountKey } from '../../model/keys.ts';
import type { Drafts } from '../../model/unit-of-work.ts';
import { recordMerge } from '../../rules/accounts/merges.ts';
import { moveOrder, moveSubscription } from '../../rules/accounts/move.ts';
import type { Books } from '../../rules/books.ts';
import { passCheckoutVouches } from '../../rules/customers/claims.ts';
import { PaddlockError } from '../../values/errors.ts';
import { accountId } from '../../values/ids.ts';
import { forEachAtOnce } from '../../values/waiting.ts';
import { passClaims } from '../customers/customer-operations.ts';
import type { Needs } from '../shared/needs.ts';
import { hasSales } from './has-sales.ts';

/** Enough to share commits, and few enough to leave room in each for webhooks. */
const MOVES_AT_ONCE = 50;

export const mergeSchema = z.object({
  account: z.string(),
  orders: z.int().describe('How many this call moved, like `subscriptions`'),
  subscriptions: z.int(),
});

export type Merge = z.output<typeof mergeSchema>;

/** Each sale moves in a commit of its own, so an account of any size holds no lock for long. */
export async function mergeAccount(
  { database, engine }: Needs<'database' | 'engine'>,
  account: string,
  { from, ...by }: Actor & { readonly from: string },
): Promise<Merge> {
  if (from === account) throw new PaddlockError('invalid', 'from: an account cannot be merged into itself');
  const keys = [accountKey(from), accountKey(account)];
  const holdsSomething = await database.use(
    async (store) => (await hasSales(store, from)) || (await store.emails.find('account', [from])).length > 0,
  );
  await engine.change({
    keys,
    decide(books) {
      if (holdsSomething) recordMerge(books, from, account);
      else if (books.accounts.get(accountId(from)).merges.at(-1)?.intoId !== accountId(account))
        throw new PaddlockError('not_found', 'from: there is no such account');
    },
  });

  const merged = { account, orders: 0, subscriptions: 0 };
  const countMoved = <Sale extends { account: string | null }>(drafts: Drafts<Sale>): number =>
    drafts.touched.filter((sale) => drafts.before(sale).account === from && sale.account !== from).length;

  async function moveEach(
    kind: 'subscriptions' | 'orders',
    move: (books: Books, id: string) => void,
  ): Promise<void> {
    const sales = database.everyRow<{ id: string }>((store, page) =>
      store[kind].list({ ...page, account: from }),
    );
    await forEachAtOnce(sales, MOVES_AT_ONCE, async ({ id }) => {
      const [orders, subscriptions] = await engine.change({
        keys: [{ kind, id }, ...keys],
        decide(books) {
          if (books[kind].get(id).account === from) move(books, id);
          passCheckoutVouches(books, from, { account, ...by });
        },
        answer: (_, books) => [countMoved(books.orders), countMoved(books.subscriptions)] as const,
      });
      merged.orders += orders;
      merged.subscriptions += subscriptions;
    });
  }

  await moveEach('subscriptions', (books, id) =>
    moveSubscription(books, books.subscriptions.get(id), account, by),
  );
  await moveEach('orders', (books, id) => moveOrder(books, books.orders.get(id), account, by));
  await passClaims({ database, engine }, from, { account, ...by });
  return merged;
}
