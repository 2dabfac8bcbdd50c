import type { CaseView, Order, Paddlock, Subscription, UnbookedPayment } from '@paddlock/domain';
import { PaddlockError } from '@paddlock/domain';
import { type Names, readNames } from './names.ts';
import type { Payment } from './refundable.ts';

/** A case with what it is about. */
export interface CaseFile extends CaseView {
  readonly order: Order | null;
  readonly payment: Payment | undefined;
  readonly subscription: Subscription | null;
  /** The payment that it waits for a person to book. */
  readonly unbooked: UnbookedPayment | undefined;
}

export async function unlessMissing<Found>(reading: Promise<Found>): Promise<Found | null> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof PaddlockError && error.code === 'not_found') return null;
    throw error;
  }
}

export async function readCaseFiles(
  paddlock: Paddlock,
  cases: readonly CaseView[],
): Promise<{ files: CaseFile[]; names: Names }> {
  const files: CaseFile[] = [];
  for (const found of cases) files.push(await readCaseFile(paddlock, found));
  const sales = files.flatMap(({ order, subscription }) => order ?? subscription ?? []);
  return { files, names: await readNames(paddlock, sales) };
}

async function readCaseFile(paddlock: Paddlock, found: CaseView): Promise<CaseFile> {
  const { kind, orderId, reference } = found;
  const order = orderId === null ? null : await unlessMissing(paddlock.getOrder(orderId));
  const payments = order?.payments ?? [];
  const isOfSubscription =
    kind === 'overlap' ||
    kind === 'repeat-trial' ||
    (kind === 'plan-mismatch' && payments.some(({ subscriptionId }) => subscriptionId === reference));
  const payment = payments.find(({ transactionId, subscriptionId, settles }) =>
    kind === 'high-risk' ? settles : transactionId === reference || subscriptionId === reference,
  );
  const subscriptionId = isOfSubscription
    ? reference
    : payment
      ? payment.subscriptionId
      : order?.subscriptionId;
  const subscription = subscriptionId ? await unlessMissing(paddlock.getSubscription(subscriptionId)) : null;
  const matches = kind === 'unrecorded' ? await paddlock.search(reference) : [];
  const [unbooked] = matches.flatMap((match) => (match.kind === 'payment' ? match.payment : []));
  return { ...found, order, payment, subscription, unbooked };
}
