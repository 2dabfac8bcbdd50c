import type { Claim, CustomerRecord, Sighting } from '../../model/customer.ts';
import { compareInstants, type Instant } from '../../values/time.ts';

/**
 * The claim on the email that the customer had when they bought. For a sale from before anything that
 * Paddle has told of them, such as an imported one, the earliest email that is known stands in.
 */
export function claimAt(customer: CustomerRecord, boughtAt: Instant | null): Claim | undefined {
  const { sightings } = customer;
  if (boughtAt === null) return claimOn(customer, sightings[0]);
  // Classic counts in seconds, and a change within the second of a sale comes after it.
  const sighting =
    sightings.find(({ at }) => compareInstants(at, boughtAt) === 0) ??
    sightings.findLast(({ at }) => compareInstants(at, boughtAt) < 0);
  return claimOn(customer, sighting ?? sightings[0]);
}

/** Whose an unowned sale of that time is. Null leaves it under the name that Paddle knows the buyer by. */
export function accountAt(customer: CustomerRecord, boughtAt: Instant | null): string | null {
  return claimAt(customer, boughtAt)?.account ?? (customer.keepsBareId ? customer.customerId : null);
}

/** When each run of one owner begins. While this stays the same, no sale of the customer can move. */
export function ownersOverTime(customer: CustomerRecord): [since: Instant | null, account: string | null][] {
  const runs: ReturnType<typeof ownersOverTime> = [[null, claimAt(customer, null)?.account ?? null]];
  for (const sighting of customer.sightings) {
    const account = claimOn(customer, sighting)?.account ?? null;
    if (account !== runs.at(-1)?.[1]) runs.push([sighting.at, account]);
  }
  return runs;
}

function claimOn({ claims }: CustomerRecord, sighting: Sighting | undefined): Claim | undefined {
  return claims.find(({ emailKey }) => emailKey === sighting?.emailKey);
}
