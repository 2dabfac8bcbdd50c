/** Plays every Billing story once. */
export function playBilling({ billing }) {
  const { monthly, annual, trial, oneTime } = billing.prices;
  const { subscriptionId } = billing.buy({
    items: [trial, oneTime],
    taxRate: 0.2,
    customData: { name: 'Zoë' },
  });
  const { transactionId } = billing.renew(subscriptionId);
  billing.renew(subscriptionId, { outcome: 'failed' });
  billing.recover(subscriptionId);
  billing.change(subscriptionId, { items: [annual] });
  billing.change(subscriptionId, { items: [monthly] });
  billing.charge(subscriptionId, { items: [oneTime] });
  billing.changeCard(subscriptionId);
  billing.pause(subscriptionId, { effectiveFrom: 'immediately' });
  billing.resume(subscriptionId);
  billing.cancel(subscriptionId);
  billing.applyScheduledChange(subscriptionId);
  billing.refund(transactionId, { taxOnly: true });
  billing.reverse(billing.credit(transactionId, { amount: 100 }).adjustmentId);
  billing.reverse(billing.chargebackWarning(transactionId).adjustmentId);
  billing.reverse(billing.chargeback(transactionId).adjustmentId);
  billing.cancelTransaction(billing.openCheckout({ items: [oneTime] }).transactionId);
  const invoice = billing.invoice({ items: [annual] });
  billing.overdue(invoice.transactionId);
  billing.pay(invoice.transactionId);
}

/** Plays every Classic story once. */
export function playClassic({ classic }) {
  const { oneTime, trial, annual } = classic.products;
  const { orderId } = classic.buy({ productId: oneTime.id, taxRate: 0.2, passthrough: { note: 'a+b&c' } });
  classic.fulfill(orderId);
  classic.closeReview(classic.review(orderId).reviewId, 'accepted');
  classic.refund(orderId, { taxOnly: true });
  classic.dispute(orderId);
  classic.closeDispute(orderId);
  const { subscriptionId } = classic.buy({ productId: trial.id });
  classic.refund(classic.renew(subscriptionId).orderId, { amount: 199 });
  classic.renew(subscriptionId, { outcome: 'failed' });
  classic.recover(subscriptionId);
  classic.change(subscriptionId, { productId: annual.id, quantity: 2 });
  classic.pause(subscriptionId);
  classic.applyScheduledChange(subscriptionId);
  classic.resume(subscriptionId);
  classic.importIntoBilling(subscriptionId);
  classic.cancel(subscriptionId);
}
