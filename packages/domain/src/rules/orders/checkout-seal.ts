// A checkout travels to Paddle inside its own `customData`, so that its payment brings it back after
// a restore. Seals stay at Paddle for good: a later Paddlock must still read this layout.

import type { PaidItem } from '../../model/fact.ts';
import type { BasketItem, Checkout, CustomData } from '../../model/order.ts';
import { digest } from '../../values/ids.ts';
import { type SealKey, seal, unseal } from '../../values/seal.ts';
import type { Policy } from '../books.ts';
import { compareWithBasket, mergedLines } from './basket.ts';

/** Classic's limit on `passthrough`. */
const LONGEST_CUSTOM_DATA = 1000;
/** A longer basket travels as a digest, which leaves the host room for fields of its own. */
const LONGEST_SPELLED_BASKET = 200;
/** The first byte of a seal's contents is the account's encoding: UTF-16 is the shorter for East Asian text. */
const ENCODINGS = ['utf8', 'utf16le'] as const;

type Line = [priceId: string, quantity: number, unitAmount?: number];
/** `priced` has a bit for each line that names its `unitAmount`, in base 16. */
type Basket = Line[] | { readonly digest: string; readonly priced: string };
/** Every other field of the checkout rides along in `options`. */
type Terms = [currency: string, basket: Basket, options?: object];

type Sealing = Pick<Policy, 'storeName' | 'provenance'>;

/** The same for every repeat of a checkout. It has no seal where even the shortest would not fit. */
export function customDataOf(sealing: Sealing, attemptId: string, checkout: Checkout): CustomData {
  const { account, currency, items, ...options } = checkout;
  // They would not fit. The plans give them again when the seal is opened.
  if (options.alternatives) options.alternatives = [];
  const stamp = { paddlock_store: sealing.storeName, paddlock_attempt: attemptId };
  const key = sealing.provenance.sealKeys[0] as SealKey;
  // An option that is undefined is gone once the checkout has been stored.
  const hasOptions = Object.values(options).some((value) => value !== undefined);
  for (const basket of spellingsOf(items)) {
    const terms: Terms = hasOptions ? [currency, basket, options] : [currency, basket];
    const customData = {
      ...stamp,
      paddlock_seal: seal(key, labelOf(sealing, attemptId), pack(account, terms)),
    };
    if (JSON.stringify(customData).length <= LONGEST_CUSTOM_DATA) return customData;
  }
  return stamp;
}

/** The checkout in a seal of this attempt. Null when the seal does not open, or the payment does not fit it. */
export function sealedCheckout(
  sealing: Sealing & Pick<Policy, 'plans'>,
  attemptId: string,
  text: string,
  paid: readonly PaidItem[],
): Checkout | null {
  const label = labelOf(sealing, attemptId);
  const contents = sealing.provenance.sealKeys.map((key) => unseal(key, label, text)).find(Boolean);
  if (!contents) return null;
  const [account, [currency, basket, options]] = unpack(contents);
  const items = Array.isArray(basket) ? basket.map(itemOf) : basketBehind(basket, paid);
  if (items === null) return null;
  const sealed: Checkout = { account, currency, items, ...options };
  const checkout = sealed.alternatives
    ? { ...sealed, alternatives: sealing.plans.ids?.prices ?? [] }
    : sealed;
  return compareWithBasket(checkout, paid) === null ? checkout : null;
}

const labelOf = ({ storeName }: Sealing, attemptId: string): string => JSON.stringify([storeName, attemptId]);

function* spellingsOf(items: readonly BasketItem[]): Iterable<Basket> {
  const lines = items.map(lineOf);
  if (JSON.stringify(lines).length <= LONGEST_SPELLED_BASKET) yield lines;
  const merged = mergedLines(items);
  const bits = merged.map(({ unitAmount }) => (unitAmount === undefined ? 0 : 1)).reverse();
  yield { digest: digestOf(merged), priced: BigInt(`0b${bits.join('')}`).toString(16) };
}

/** A digest fits only the payment of exactly that basket, whose items then spell it out. */
function basketBehind(sealed: Exclude<Basket, Line[]>, paid: readonly PaidItem[]): BasketItem[] | null {
  const priced = BigInt(`0x${sealed.priced}`);
  const items = mergedLines(
    paid.map(({ priceId, quantity, listPrice }) => ({ priceId, quantity, unitAmount: listPrice?.amount })),
  ).map((item, index) => ((priced >> BigInt(index)) & 1n ? item : itemOf([item.priceId, item.quantity])));
  return digestOf(items) === sealed.digest ? items : null;
}

const digestOf = (items: readonly BasketItem[]): string => digest(JSON.stringify(items.map(lineOf)));

function lineOf({ priceId, quantity, unitAmount }: BasketItem): Line {
  return unitAmount === undefined ? [priceId, quantity] : [priceId, quantity, unitAmount];
}

function itemOf([priceId, quantity, unitAmount]: Line): BasketItem {
  return unitAmount === undefined ? { priceId, quantity } : { priceId, quantity, unitAmount };
}

/** The encoding's byte, the terms as JSON, a line break, and the account. */
function pack(account: string, terms: Terms): Buffer {
  const encoding = Buffer.byteLength(account) <= 2 * account.length ? 0 : 1;
  const head = Buffer.from(`${encoding}${JSON.stringify(terms)}\n`);
  return Buffer.concat([head, Buffer.from(account, ENCODINGS[encoding])]);
}

function unpack(contents: Buffer): [account: string, terms: Terms] {
  const lineBreak = contents.indexOf('\n');
  const encoding = ENCODINGS[Number(contents.toString('utf8', 0, 1))];
  return [contents.toString(encoding, lineBreak + 1), JSON.parse(contents.toString('utf8', 1, lineBreak))];
}
