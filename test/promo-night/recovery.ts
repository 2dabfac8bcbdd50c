import { type Purchase, RETRY_INTERVAL_MS } from './crowd.ts';
import type { Strike } from './faults.ts';
import type { Host } from './host.ts';

export interface Recovery {
  readonly strike: Strike;
  readonly ms: number;
}

export const RECOVERY_DEFINITION = `Recovery is the time from the end of a fault (the process listens again, the database is ready, the
connections are dead, or the rest of a cluster has taken over) until the host hears order.paid. It is taken for each
checkout that the fault delayed (a request failed, or the notice came over ${RETRY_INTERVAL_MS} ms after the payment) and that
was unfinished at that end.`;

export function recoveriesOf(
  purchases: readonly Purchase[],
  strikes: readonly Strike[],
  host: Host,
): Recovery[] {
  return purchases.flatMap((purchase) => {
    const [licence] = host.licencesFor(purchase.attemptId);
    const strike = licence && causeOfDelay(purchase, licence.heardAtMs, strikes);
    return strike && licence.heardAtMs > strike.endedAtMs
      ? [{ strike, ms: licence.heardAtMs - strike.endedAtMs }]
      : [];
  });
}

function causeOfDelay({ failedAtMs, deliveries }: Purchase, heardAtMs: number, strikes: readonly Strike[]) {
  const paidAtMs = Math.min(
    ...deliveries
      .filter(({ event }) => event.type === 'transaction.paid' || event.type === 'transaction.completed')
      .flatMap(({ attempts }) => attempts.filter(({ status }) => status === 200))
      .map(({ endedAtMs }) => endedAtMs),
  );
  const failedLastAtMs = failedAtMs.findLast((atMs) => atMs < Math.min(paidAtMs, heardAtMs));
  const breaker = strikes.findLast(({ startedAtMs }) => startedAtMs <= failedLastAtMs);
  if (heardAtMs - paidAtMs <= RETRY_INTERVAL_MS) return breaker;
  // The earliest fault that could be to blame, which gives the longest figure.
  return breaker ?? strikes.find(({ endedAtMs }) => endedAtMs >= paidAtMs);
}

/** Null when nothing had to recover. */
export function summarize(recoveries: readonly Recovery[]) {
  const sorted = recoveries.map(({ ms }) => ms).sort((a, b) => a - b);
  if (sorted.length === 0) return null;
  return { count: sorted.length, medianMs: sorted[Math.floor(sorted.length / 2)], worstMs: sorted.at(-1) };
}
