import { createHash } from 'node:crypto';
import { type Instant, PaddlockError } from '@paddlock/domain';
import type { Fact, ProviderEvent, Translation } from '@paddlock/domain/ports';
import type { Reading } from '../options.ts';
import { account, accountIn, customDataIn, sealIn, stampIn } from '../stamp.ts';
import { id, notUnderstood, textOfAtMost, textOrNull } from '../values.ts';
import { disputeFacts, refundFacts } from './adjustment.ts';
import { customerFacts } from './customer.ts';
import { type Form, parseForm } from './form.ts';
import { oneOffPaymentFacts, subscriptionPaymentFacts } from './payment.ts';
import { reviewFacts } from './review.ts';
import { subscriptionFact } from './subscription.ts';
import { type Alert, CLASSIC, LONGEST_ALERT_ID, readTime } from './values.ts';

const subscriptionFacts = (alert: Alert) => [subscriptionFact(alert)];

const TRANSLATORS = new Map<string, (alert: Alert) => Fact[]>([
  ['payment_succeeded', oneOffPaymentFacts],
  ['payment_refunded', refundFacts],
  ['subscription_created', subscriptionFacts],
  ['subscription_updated', subscriptionFacts],
  ['subscription_cancelled', subscriptionFacts],
  ['subscription_payment_succeeded', subscriptionPaymentFacts],
  ['subscription_payment_failed', subscriptionFacts],
  ['subscription_payment_refunded', refundFacts],
  ['payment_dispute_created', disputeFacts],
  ['payment_dispute_closed', disputeFacts],
  ['high_risk_transaction_created', reviewFacts],
  ['high_risk_transaction_updated', reviewFacts],
]);

const alertId = textOfAtMost(LONGEST_ALERT_ID);
const decoder = new TextDecoder();

export function readClassicEvent(body: Uint8Array, reading: Reading): ProviderEvent {
  const text = decoder.decode(body);
  return classicEvent(parseForm(text, 'malformed'), reading, () => text);
}

/** Takes a webhook's fields, or those of an alert in Paddle's history. */
export function classicEvent(
  form: Form,
  reading: Reading,
  body: () => string = () => new URLSearchParams([...form]).toString(),
): ProviderEvent {
  const occurredAt = readTime(form.get('event_time') ?? '');
  const eventId = textOrNull(alertId, form.get('alert_id'));
  if (eventId !== null) {
    const type = textOrNull(id, form.get('alert_name')) ?? 'unknown';
    return {
      id: eventId,
      type,
      occurredAt,
      transactionId: textOrNull(id, form.get('order_id')),
      body,
      translate: () => translate(form, eventId, occurredAt, reading),
    };
  }
  if (form.has('alert_name') || !form.has('p_order_id')) {
    throw new PaddlockError('malformed', `The form has no alert_id of 1 to ${LONGEST_ALERT_ID} characters`);
  }
  const sale = JSON.stringify([form.get('p_order_id'), form.get('p_product_id')]);
  return {
    id: `fulfillment:${createHash('sha256').update(sale).digest('hex').slice(0, 32)}`,
    type: 'fulfillment',
    occurredAt,
    body,
    translate: () => ({ ignored: "a fulfillment call: the payment's alert books the sale" }),
  };
}

function translate(form: Form, eventId: string, time: Instant | null, reading: Reading): Translation {
  const name = form.get('alert_name');
  if (!name) throw notUnderstood('alert', 'alert_name: expected text');
  const translator = TRANSLATORS.get(name);
  if (!translator) return { ignored: 'this alert has no bearing on the books' };
  if (time === null) throw notUnderstood(`${name} alert`, 'event_time: expected a time');

  const fields = Object.fromEntries([...form].filter(([, value]) => value !== ''));
  const alert = alertOf({ id: eventId, name, time }, fields, reading);
  const facts = translator(alert);
  return { facts: [...facts, ...customerFacts(alert, facts)] };
}

export function alertOf(
  head: Pick<Alert, 'id' | 'name' | 'time'>,
  fields: Alert['fields'],
  { accountField }: Reading,
): Alert {
  const passthrough = customDataIn(fields.passthrough);
  const customData = customDataIn(fields.custom_data);
  const stamp = stampIn(passthrough);
  const customerId = textOrNull(id, fields.user_id);
  const named = accountIn(passthrough, accountField) ?? accountIn(customData, accountField);
  // A user id is a small number, as many hosts' own ids are.
  const buyer = customerId === null ? textOrNull(account, fields.email) : `${CLASSIC}:${customerId}`;
  return {
    id: head.id,
    name: head.name,
    time: head.time,
    stamp: (stamp.attemptId ?? stamp.store) === null ? stampIn(customData) : stamp,
    seal: sealIn(passthrough) ?? sealIn(customData),
    account: named ?? buyer,
    unowned: named === null,
    customerId,
    fields,
  };
}
