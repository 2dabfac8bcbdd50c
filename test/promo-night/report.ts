import { PROBLEM_KINDS } from './judge.ts';
import type { Night } from './night.ts';
import { summarize } from './recovery.ts';

const EXAMPLES_PER_KIND = 2;

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

export function printNight({ subject, purchases, strikes, problems, recoveries, ...night }: Night): void {
  const deliveries = purchases.flatMap((purchase) => purchase.deliveries);
  const attempts = deliveries.flatMap((delivery) => delivery.attempts);
  const failures = purchases.flatMap(({ failedAtMs }) => failedAtMs);
  console.log(
    `\n${subject.name}: ${purchases.length} checkouts and ${deliveries.length} events in ${seconds(night.tookMs)}`,
  );
  console.log(
    `${attempts.length} webhook requests, ${failures.length} failed requests of either kind, ` +
      `${night.repeatedNotices} order.paid notices repeated with the same id`,
  );
  console.table(
    strikes.map((strike) => {
      const recovery = summarize(recoveries.filter((one) => one.strike === strike));
      return {
        fault: strike.fault,
        lasted: seconds(strike.endedAtMs - strike.startedAtMs),
        'in flight': strike.inFlight,
        'then failed': strike.broken,
        'lock holders': strike.lockHolders,
        delayed: recovery?.count ?? 0,
        ...(recovery && { median: seconds(recovery.medianMs), worst: seconds(recovery.worstMs) }),
      };
    }),
  );
  const overall = summarize(recoveries);
  if (overall) {
    const { count, medianMs, worstMs } = overall;
    console.log(`Recovery of ${count} checkouts: median ${seconds(medianMs)}, worst ${seconds(worstMs)}`);
  }
  for (const kind of PROBLEM_KINDS) {
    const found = problems.filter((problem) => problem.kind === kind);
    console.log(`${String(found.length).padStart(6)}  ${kind}`);
    for (const { attemptId, detail } of found.slice(0, EXAMPLES_PER_KIND)) {
      console.log(`          ${attemptId ? `${attemptId}: ` : ''}${detail}`);
    }
  }
}
