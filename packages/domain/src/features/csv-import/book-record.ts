import { type Key, orderKey, subscriptionKey, transactionKey } from '../../model/keys.ts';
import type { SaleRecord } from '../../model/sale-terms.ts';
import type { SellerRecord } from '../../model/seller-record.ts';
import type { Books } from '../../rules/books.ts';
import { enterRecord } from '../../rules/seller-records/enter-record.ts';
import { accountId, saleOrderId } from '../../values/ids.ts';
import { changeOrPreview, type Mode } from '../shared/dry-run.ts';
import type { Needs } from '../shared/needs.ts';

export type Outcome = 'added' | 'moved' | 'updated' | 'unchanged' | 'outranked' | 'ignored';

export async function bookRecord(needs: Needs<'engine'>, record: SellerRecord, mode: Mode): Promise<Outcome> {
  if (mode === 'imagine') return 'added';
  return changeOrPreview(needs, mode, {
    keys: keysOf(record),
    decide: (books) => enterRecord(books, record),
    answer: (sale, books) => outcomeOf(books, sale, record),
  });
}

function keysOf({ account, transactionId, subscriptionId }: SellerRecord): Key[] {
  const keys: Key[] = [{ kind: 'accounts', id: accountId(account) }];
  if (subscriptionId !== null) keys.push(subscriptionKey(subscriptionId));
  if (transactionId !== null) keys.push(transactionKey(transactionId), orderKey(saleOrderId(transactionId)));
  return keys;
}

function outcomeOf(books: Books, sale: SaleRecord, { account }: SellerRecord): Outcome {
  const before = 'payments' in sale ? books.orders.before(sale) : books.subscriptions.before(sale);
  if (sale.account === null) return 'ignored';
  if (before.account === null) return 'added';
  if (sale.account !== account) return 'outranked';
  if (before.account !== account) return 'moved';
  return books.hasChanged() ? 'updated' : 'unchanged';
}
