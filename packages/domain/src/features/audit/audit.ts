import { z } from 'zod';
import type { Repositories, Store } from '../../ports/store.ts';
import { PaddlockError } from '../../values/errors.ts';
import { functionInput, parseInput } from '../../values/input.ts';
import type { Needs } from '../shared/needs.ts';
import { accountExaminer } from './account-checks.ts';
import { customerExaminer, emailExaminer } from './customer-checks.ts';
import type { Finding } from './finding.ts';
import { orderExaminer } from './order-checks.ts';
import { PaddleComparison } from './paddle-comparison.ts';
import { caseExaminer, eventExaminer, noticeExaminer } from './row-checks.ts';
import { subscriptionExaminer } from './subscription-checks.ts';
import { type Reporter, sweep } from './sweep.ts';

const MOST_FINDINGS_KEPT = 100;

const auditInput = z.strictObject({
  paddle: z.boolean().default(false),
  onFinding: functionInput<(finding: Finding) => unknown>().optional(),
});

export interface AuditOptions {
  /** Also lists what is missing, extra or different at Paddle, and money that has no owner. Needs API credentials. */
  readonly paddle?: boolean | undefined;
  /** Hears every finding as it is confirmed. The audit waits for a promise that it returns. */
  readonly onFinding?: ((finding: Finding) => unknown) | undefined;
}

export interface AuditReport {
  readonly checked: Readonly<
    Record<
      'orders' | 'subscriptions' | 'accounts' | 'customers' | 'emails' | 'cases' | 'notices' | 'events',
      number
    >
  >;
  /** How many of each provider's payments, subscriptions and adjustments were compared. */
  readonly compared: Readonly<Record<string, number>>;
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
  needs: Needs<'providers' | 'settings' | 'clock'>,
  store: Repositories & Pick<Store, 'settings'>,
  options: AuditOptions = {},
): Promise<AuditReport> {
  const { paddle, onFinding } = parseInput(auditInput, options);
  if (paddle && needs.providers.all.every(({ history }) => history === undefined))
    throw new PaddlockError(
      'not_configured',
      'Comparing with Paddle needs API credentials, and none are configured',
    );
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
    orders: await sweep(orderExaminer(store, needs.settings.storeName, paddle), reporter),
    subscriptions: await sweep(subscriptionExaminer(store, needs.clock, needs.settings), reporter),
    accounts: await sweep(accountExaminer(store), reporter),
    customers: await sweep(customerExaminer(store), reporter),
    emails: await sweep(emailExaminer(store), reporter),
    cases: await sweep(caseExaminer(store), reporter),
    notices: await sweep(noticeExaminer(store), reporter),
    events: await sweep(eventExaminer(store), reporter),
  };
  const compared: Record<string, number> = {};
  for (const provider of paddle ? needs.providers.all : []) {
    const { name, history } = provider;
    if (history) compared[name] = await new PaddleComparison(needs, store, provider, history, reporter).run();
  }
  return { checked, compared, findingCount, findings, busy };
}
