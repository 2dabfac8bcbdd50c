import { hash } from 'node:crypto';

export function digest(text: string): string {
  return hash('sha256', text, 'hex').slice(0, 26);
}

// Ids follow from what they name, so a webhook and its checkout find the same row whichever is first.
export const attemptOrderId = (attemptId: string): string => `ord_${digest(`attempt:${attemptId}`)}`;
export const saleOrderId = (transactionId: string): string => `ord_${digest(`transaction:${transactionId}`)}`;
export const reviewOrderId = (reviewId: string): string => `ord_${digest(`review:${reviewId}`)}`;
export const caseId = (orderId: string, marker: string): string => `case_${digest(`${orderId}:${marker}`)}`;
export const refundId = (orderId: string, requestId: string): string =>
  `ref_${digest(`${orderId}:${requestId}`)}`;
export const noticeId = (subject: string, key: string): string => `ntc_${subject}_${key}`;

export const LONGEST_ID = 128;

export const LONGEST_ACCOUNT = 255;
export const LONGEST_EMAIL = 320;

export const giftOrderId = (account: string, requestId: string): string =>
  `ord_${digest(`grant:${JSON.stringify([account, requestId])}`)}`;
/** Holds the cases of a subscription that has no first order. */
export const subscriptionCasesId = (subscriptionId: string): string =>
  `ord_${digest(`subscription:${subscriptionId}`)}`;
export const accountId = (account: string): string => `acc_${digest(`account:${account}`)}`;
