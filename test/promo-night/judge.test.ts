import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { expect, test } from 'vitest';
import { judge } from './judge.ts';

/** The evidence of one sound sale. */
function soundNight() {
  const paddle = fakePaddle({ seed: 1 });
  const { transactionId, events } = paddle.billing.buy({
    items: [paddle.billing.prices.oneTime],
    taxRate: 0.2,
  });
  const buyer = { attemptId: 'attempt', account: 'ada' };
  const money = { total: 5880, tax: 980 };
  const licences = [{ ...money }];
  const submits = [true, false].map((created) => ({ created, orderId: 'order' }));
  const deliveries = events.map((event) => ({ event, outcome: 'delivered' }));
  return {
    paddle,
    licences,
    host: { licencesFor: () => licences },
    purchases: [{ ...buyer, transactionId, submits, deliveries }],
    orders: [
      { id: 'order', status: 'paid', currency: 'USD', transactionIds: [transactionId], ...buyer, ...money },
    ],
  };
}

test.for([
  ['nothing wrong', [], () => {}],
  ['a cent too many', ['wrong order'], ({ orders }) => orders[0].total++],
  ['a payment booked twice', ['wrong order'], ({ orders: [{ transactionIds: ids }] }) => ids.push(ids[0])],
  ['an order that nobody made', ['wrong order'], ({ orders }) => orders.push({ id: 'extra' })],
  ['a notice with the wrong tax', ['wrong order'], ({ licences }) => licences[0].tax++],
  ['two licences', ['double licence'], ({ licences }) => licences.push(licences[0])],
  ['no licence', ['stuck order'], ({ licences }) => licences.pop()],
  ['an order that vanished', ['acknowledged and lost', 'wrong order'], ({ orders }) => orders.pop()],
  [
    'an order created twice',
    ['acknowledged and lost'],
    ({ purchases: [{ submits }] }) => submits.fill(submits[0]),
  ],
])('the judge of a night with %s finds %j', ([, kinds, spoil]) => {
  const night = soundNight();
  spoil(night);
  expect(judge(night).map(({ kind }) => kind)).toEqual(kinds);
});
