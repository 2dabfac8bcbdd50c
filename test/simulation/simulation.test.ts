import { expect, it } from 'vitest';
import { MONEY_BACK_STORIES } from './histories/money-back.ts';
import { PURCHASE_STORIES } from './histories/purchase.ts';
import { SUBSCRIPTION_STORIES } from './histories/subscription.ts';
import { simulate } from './simulate.ts';
import { BATCH_SIGHTS } from './world/database.ts';
import { FAULT_NAMES } from './world/faults.ts';
import { addCounts, type Counts } from './world/trace.ts';

const SEEDS = Array.from({ length: 13 }, (_, index) => index + 1);
const TIMEOUT_MS = 600_000;

async function pass(seed: number) {
  const outcome = await simulate(seed);
  if (outcome.failure !== null) expect.fail(outcome.failure);
  return outcome;
}

it('keeps the books that Paddle implies, through every story and fault', {
  timeout: TIMEOUT_MS,
}, async () => {
  const counts: Counts = {};
  for (const seed of SEEDS) addCounts(counts, (await pass(seed)).counts);
  const wanted = [
    ...FAULT_NAMES,
    ...BATCH_SIGHTS,
    ...PURCHASE_STORIES,
    ...SUBSCRIPTION_STORIES,
    ...MONEY_BACK_STORIES,
    'release',
    'refund left for a person',
  ];
  expect(wanted.filter((name) => !(name in counts))).toEqual([]);
});

it('replays a seed exactly', { timeout: TIMEOUT_MS }, async () => {
  const hashes = new Set<string>();
  for (const seed of SEEDS.slice(0, 8)) {
    const first = await pass(seed);
    expect(await pass(seed)).toEqual(first);
    hashes.add(first.traceHash);
  }
  expect(hashes.size).toBe(8);
});
