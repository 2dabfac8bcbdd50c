'use server';

import { randomUUID } from 'node:crypto';
import { redirect } from 'next/navigation';
import { requireUser } from '@/lib/user';
import { signedIn } from './account';
import { backToBilling, explainRefusal } from './outcome';
import { paddlock } from './paddlock';
import { type Choice, changeTo, choiceIn } from './plans';

export async function startCheckout(form: FormData) {
  const user = await requireUser();
  const sale = { attemptId: randomUUID(), account: user.id, ...choiceIn(Object.fromEntries(form)) };
  const { order, open } = await paddlock.checkout(sale).catch(explainRefusal);
  return { open: { ...open, customer: { email: user.email } }, next: `/thanks?order=${order.id}` };
}

export async function startCardUpdate(id: string) {
  const { url, transactionId } = await paddlock.createCardLink(id, await signedIn()).catch(explainRefusal);
  return transactionId ? { open: { transactionId }, next: '/billing?done=card' } : redirect(url);
}

export async function changePlan(id: string, choice: Choice) {
  await backToBilling(paddlock.changeSubscription(id, { ...changeTo(choice), ...(await signedIn()) }));
}

export async function cancelPlan(id: string) {
  await backToBilling(paddlock.cancelSubscription(id, await signedIn()));
}

export async function keepPlan(id: string) {
  await backToBilling(paddlock.withdrawScheduledChange(id, await signedIn()));
}

export async function openInvoice(orderId: string) {
  redirect((await paddlock.createInvoiceLink(orderId, await signedIn()).catch(explainRefusal)).url);
}
