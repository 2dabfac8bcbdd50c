import type { AccountRecord, Source } from '../../model/account.ts';
import type { AccessRules, AccessSpan, Grant } from '../../model/grant.ts';
import { LONGEST_ALLOWANCE_MS } from '../../model/grant.ts';
import { groupBy, isEqual, replacing, without } from '../../values/lists.ts';
import type { Instant } from '../../values/time.ts';
import { compareLasting, sourceAt } from '../access/entitlements.ts';

/** How many ended sources of one product an account keeps one by one, for checks of past times. */
const MOST_ENDED_SOURCES = 20;
/** A source has ended for good only if no setting could bring it back. */
const LONGEST_ALLOWANCES: AccessRules = { slackMs: LONGEST_ALLOWANCE_MS, graceMs: LONGEST_ALLOWANCE_MS };

const itemOf = (source: Source): Grant | AccessSpan => ('grant' in source ? source.grant : source.span);

function withQuantity(source: Source, quantity: number): Source {
  return 'grant' in source
    ? { grant: { ...source.grant, quantity } }
    : { ...source, span: { ...source.span, quantity } };
}

export function addSources(account: AccountRecord, sources: readonly Source[], now: Instant): void {
  for (const source of sources) count(account, source, 1);
  if (account.sources.length > MOST_ENDED_SOURCES) forgetOldest(account, now);
}

export function removeSources(account: AccountRecord, sources: readonly Source[]): void {
  for (const source of sources) count(account, source, -1);
}

function count(account: AccountRecord, source: Source, step: 1 | -1): void {
  const { productId, quantity } = itemOf(source);
  const plain = withQuantity(source, 0);
  const known = account.sources.find(
    (each) => itemOf(each.source).productId === productId && isEqual(withQuantity(each.source, 0), plain),
  );
  if (known === undefined) {
    if (step > 0) account.sources = [...account.sources, { source, count: 1 }];
    else countForgotten(account, productId, -1);
  } else if (known.count + step === 0) account.sources = without(account.sources, known);
  else {
    const summed = withQuantity(source, itemOf(known.source).quantity + step * quantity);
    account.sources = replacing(account.sources, known, { source: summed, count: known.count + step });
  }
}

function countForgotten(account: AccountRecord, productId: string, step: number): void {
  const others = account.forgotten.filter((each) => each.productId !== productId);
  const count = (account.forgotten.find((each) => each.productId === productId)?.count ?? 0) + step;
  account.forgotten = count > 0 ? [...others, { productId, count }] : others;
}

function forgetOldest(account: AccountRecord, now: Instant): void {
  const ended = account.sources.flatMap((summed) => {
    const row = sourceAt(summed.source, now, LONGEST_ALLOWANCES);
    return row === null || row.active ? [] : [{ summed, row }];
  });
  for (const [productId, ofProduct] of groupBy(ended, ({ row }) => row.productId)) {
    ofProduct.sort((a, b) => compareLasting(b.row, a.row));
    for (const { summed } of ofProduct.slice(MOST_ENDED_SOURCES)) {
      account.sources = without(account.sources, summed);
      countForgotten(account, productId, summed.count);
    }
  }
}
