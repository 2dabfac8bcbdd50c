import { z } from 'zod';
import { parseInput } from '../input.ts';
import type { Repositories } from '../store.ts';
import type { Finding } from './finding.ts';
import { orderExaminer } from './order-checks.ts';
import { caseExaminer, eventExaminer, noticeExaminer } from './row-checks.ts';
import { subscriptionExaminer } from './subscription-checks.ts';
import { type Reporter, sweep } from './sweep.ts';

const MOST_FINDINGS_KEPT = 100;

const auditInput = z.strictObject({
  onFinding: z.custom<(finding: Finding) => unknown>((value) => typeof value === 'function').optional(),
});

export interface AuditOptions {
  /** Hears every finding as it is confirmed. The audit waits for a promise that it returns. */
  readonly onFinding?: ((finding: Finding) => unknown) | undefined;
}

export interface AuditReport {
  readonly checked: Readonly<Record<'orders' | 'subscriptions' | 'cases' | 'notices' | 'events', number>>;
  readonly findingCount: number;
  /** The first 100. */
  readonly findings: readonly Finding[];
  /** Records that looked wrong, but changed too often to be judged. */
  readonly busy: number;
}

export interface AuditOperations {
  /** Checks the books against their invariants. It changes nothing and takes no lock. */
  audit(options?: AuditOptions): Promise<AuditReport>;
}

export async function auditBooks(
  store: Repositories,
  storeName: string,
  options: AuditOptions = {},
): Promise<AuditReport> {
  const { onFinding } = parseInput(auditInput, options);
  const findings: Finding[] = [];
  let findingCount = 0;
  let busy = 0;
  const reporter: Reporter = {
    async report(finding) {
      findingCount += 1;
      if (findings.length < MOST_FINDINGS_KEPT) findings.push(finding);
      await onFinding?.(finding);
    },
    passOver(count) {
      busy += count;
    },
  };
  const checked = {
    orders: await sweep(orderExaminer(store, storeName), reporter),
    subscriptions: await sweep(subscriptionExaminer(store), reporter),
    cases: await sweep(caseExaminer(store), reporter),
    notices: await sweep(noticeExaminer(store), reporter),
    events: await sweep(eventExaminer(store), reporter),
  };
  return { checked, findingCount, findings, busy };
}
