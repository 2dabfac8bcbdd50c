import { expect, it } from 'vitest';
import { RESTORE_SIGHTS } from './histories/after-restore.ts';
import { INVOICE_STORIES } from './histories/invoices.ts';
import { MONEY_BACK_STORIES } from './histories/money-back.ts';
import { PURCHASE_STORIES } from './histories/purchase.ts';
import { SUBSCRIPTION_STORIES } from './histories/subscription.ts';
import { type Outcome, simulate } from './simulate.ts';
import { BATCH_SIGHTS } from './world/database.ts';
import { FAULT_NAMES } from './world/faults.ts';
import { addCounts, type Counts } from './world/trace.ts';

const EVENTFUL_SEEDS = Array.from({ length: 70 }, (_, index) => 3 * (index + 1));
const LARGE_SEEDS = [1, 2, 4, 5, 7, 8];
const SEEDS = [...EVENTFUL_SEEDS, ...LARGE_SEEDS];
/** A change to the product's calls shifts what a seed does, so each fault also has a test in test/scenarios. */
const TELLING_SEEDS = [
  [9, "a renewal of another store's imported subscription"],
  [144, 'a second payment that takes over from a partly refunded one'],
  [987, 'seats added within a second of an unbilled change of cycle'],
  [31485, 'a refund that times out before it leaves a paused node'],
] as const;
const REPLAYED_SEEDS = [1, 3, 6, 12, 15, 18, 21, 24];
const TIMEOUT_MS = 600_000;

async function pass(seed: number) {
  const outcome = await simulate(seed);
  if (outcome.failure !== null) expect.fail(outcome.failure);
  return outcome;
}

const firstRuns = new Map<number, Promise<Outcome>>();

/** A seed that several tests ask for is run once. */
function passOnce(seed: number) {
  if (!firstRuns.has(seed)) firstRuns.set(seed, pass(seed));
  return firstRuns.get(seed);
}

it('keeps the books that Paddle implies, through every story and fault', {
  timeout: TIMEOUT_MS,
}, async () => {
  const counts: Counts = {};
  for (const seed of SEEDS) addCounts(counts, (await passOnce(seed)).counts);
  const wanted = [
    ...FAULT_NAMES,
    ...BATCH_SIGHTS,
    ...RESTORE_SIGHTS,
    ...PURCHASE_STORIES,
    ...SUBSCRIPTION_STORIES,
    ...INVOICE_STORIES,
    ...MONEY_BACK_STORIES,
    'release',
    'reconciliation',
    'refund sent to Paddle',
    'refund left for a person',
  ];
  expect(wanted.filter((name) => !(name in counts))).toEqual([]);
});

it.each(TELLING_SEEDS)('passes seed %i: %s', { timeout: TIMEOUT_MS }, async (seed) => {
  await passOnce(seed);
});

it('replays a seed exactly', { timeout: TIMEOUT_MS }, async () => {
  const hashes = new Set<string>();
  for (const seed of REPLAYED_SEEDS) {
    const first = await passOnce(seed);
    expect(await pass(seed)).toEqual(first);
    hashes.add(first.traceHash);
  }
  expect(hashes.size).toBe(REPLAYED_SEEDS.length);
});
