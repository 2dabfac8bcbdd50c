import assert from 'node:assert/strict';
import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import { tolerate } from '../world/cluster.ts';
import { atPaddle, type RefundWish, type Sale, type Stage } from './sale.ts';

export const MONEY_BACK_STORIES = [
  'refund from here',
  'refund from the dashboard',
  'refund of a line',
  'refund approved',
  'refund rejected',
  'dispute',
  'dispute won',
];

/** Refunds and disputes of one payment. They overlap each other, and whatever else is going on. */
export function maybeTakeMoneyBack(stage: Stage, sale: Sale, transactionId: string): void {
  const { dice, clock } = stage.world;
  if (!dice.chance(stage.drama)) return;
  const startMs = dice.scale(1, 20 * DAY_MS);
  do {
    const story = dice.pick([refundFromHere, refundFromHere, refundInDashboard, dispute]);
    const delayMs = startMs + dice.scale(1, DAY_MS);
    stage.world.spawn(clock.sleep(delayMs).then(() => story(stage, sale, transactionId)));
  } while (dice.chance(0.5));
}

/** Few amounts, so that equal refunds must be told apart. */
function someAmount({ world }: Stage): number | undefined {
  return world.dice.pick([undefined, undefined, 100, 100, 333, 1000]);
}

async function refundFromHere(stage: Stage, sale: Sale, transactionId: string): Promise<void> {
  if (sale.foreign) return;
  const { cluster, world, refundWishes } = stage;
  const order = await cluster.insist(
    async (paddlock) => (await paddlock.listOrders({ transactionId })).data[0] ?? null,
  );
  const requestId = `wish-${refundWishes.length}.`;
  const wish: RefundWish = {
    requestId,
    transactionId,
    amount: someAmount(stage),
    accepted: false,
    created: false,
    lost: false,
    async repeatIfLost() {
      const [record] = await world.store.orders.get([order.id]);
      if (record?.ledger.some((entry) => entry.requestId === requestId)) return;
      wish.lost = true;
      await submit();
      world.trace.count('lost refund repeated');
    },
  };
  refundWishes.push(wish);
  const input = { requestId, transactionId, amount: wish.amount, reason: requestId };
  const submit = () =>
    cluster
      .insist((paddlock) => paddlock.refund(order.id, input).catch(tolerate('not_found')))
      .catch(tolerate('conflict'));
  const answers = await Promise.all(world.dice.chance(0.3) ? [submit(), submit()] : [submit()]);
  const creations = answers.filter((answer) => answer?.created).length;
  assert.ok(creations <= 1 || wish.lost, `${requestId} was created twice`);
  wish.created = creations === 1;
  wish.accepted = answers.some(Boolean);
  if (wish.accepted) world.trace.count('refund from here');
}

function refundInDashboard(stage: Stage, { provider }: Sale, transactionId: string): void {
  const { paddle, dice } = stage.world;
  const terms = { amount: someAmount(stage), taxOnly: dice.chance(0.1), pending: dice.chance(0.3) };
  atPaddle(stage, 'refund from the dashboard', () => paddle[provider].refund(transactionId, terms));
  decideRefundsLater(stage);
}

export function refundLine(stage: Stage, transactionId: string): void {
  const { paddle, dice } = stage.world;
  const { price } = dice.pick(paddle.billing.transactions.get(transactionId).lines);
  atPaddle(stage, 'refund of a line', () => paddle.billing.refund(transactionId, { priceId: price.id }));
}

/** Paddle gets round to the refunds that await its decision. */
export function decideRefundsLater(stage: Stage): void {
  const { paddle, dice, clock } = stage.world;
  const { billing, classic } = paddle;
  const pending = [
    ...billing.adjustments.list({ status: 'pending_approval' }).map(({ id }) => ({ id, product: billing })),
    ...classic.refunds.list({ status: 'pending' }).map(({ id }) => ({ id, product: classic })),
  ];
  for (const { id, product } of pending) {
    const decide = () =>
      dice.chance(0.85)
        ? atPaddle(stage, 'refund approved', () => product.approve(id))
        : atPaddle(stage, 'refund rejected', () => product.reject(id));
    stage.world.spawn(clock.sleep(dice.scale(1, 12 * HOUR_MS)).then(decide));
  }
}

async function dispute(stage: Stage, { provider }: Sale, transactionId: string): Promise<void> {
  const { paddle, dice, clock } = stage.world;
  const { billing, classic } = paddle;
  const open =
    provider === 'classic' ? classic.dispute : dice.pick([billing.chargeback, billing.chargebackWarning]);
  const opened = atPaddle(stage, 'dispute', () => open(transactionId));
  if (opened === null || dice.chance(0.4)) return;
  await clock.sleep(dice.scale(1, 30 * DAY_MS));
  atPaddle(stage, 'dispute won', () =>
    'adjustmentId' in opened
      ? billing.reverse(opened.adjustmentId, { announceOriginal: dice.chance(0.5) })
      : classic.closeDispute(transactionId),
  );
}
