import { z } from 'zod';
import type { InboxEvent } from '../../model/event.ts';
import type { AdjustmentSnapshot } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { ownerInput } from '../../model/owner-input.ts';
import { TIMINGS } from '../../ports/provider.ts';
import { giveGift } from '../../rules/accounts/gifts.ts';
import { moveOrder, moveSubscription } from '../../rules/accounts/move.ts';
import {
  reinstateOrder,
  reinstateSubscription,
  revokeOrder,
  revokeSubscription,
} from '../../rules/accounts/revocation.ts';
import { addSources } from '../../rules/accounts/sources.ts';
import type { Books } from '../../rules/books.ts';
import { assign } from '../../rules/events/assign.ts';
import { bookedOrder, release } from '../../rules/orders/commands.ts';
import { reserveRefund } from '../../rules/refunds/ledger.ts';
import { refundRows, statusOf } from '../../rules/refunds/matching.ts';
import { recordAdjustment } from '../../rules/refunds/record-adjustment.ts';
import { ownSubscription, refuseIfContinued } from '../../rules/subscriptions/commands.ts';
import { recordSubscription } from '../../rules/subscriptions/record-subscription.ts';
import { stateOf } from '../../rules/subscriptions/state.ts';
import { notFound } from '../../values/errors.ts';
import { accountId, giftOrderId } from '../../values/ids.ts';
import { accountInput, idInput, instantInput, quantityInput } from '../../values/input.ts';
import { changeOrPreview } from '../shared/dry-run.ts';
import type { Needs } from '../shared/needs.ts';
import type { Providers } from '../shared/providers.ts';
import { type Effect, effectOf } from './effect.ts';

const step = <Action extends string, Shape extends z.ZodRawShape>(
  actions: readonly [Action, ...Action[]],
  shape: Shape,
) => z.strictObject({ action: z.enum(actions), ...shape });

export const stepsInput = z
  .array(
    z.discriminatedUnion('action', [
      step(['refund'], {
        id: idInput,
        transactionId: idInput.optional(),
        amount: z.int().positive().optional(),
      }),
      step(['releaseOrder', 'revokeOrder', 'reinstateOrder', 'revokeSubscription', 'reinstateSubscription'], {
        id: idInput,
      }),
      step(['moveOrder', 'moveSubscription'], { id: idInput, account: ownerInput }),
      step(['cancelSubscription', 'pauseSubscription'], { id: idInput, effectiveFrom: z.enum(TIMINGS) }),
      step(['grant'], {
        account: ownerInput,
        productId: idInput,
        quantity: quantityInput,
        until: instantInput.optional(),
      }),
      step(['mergeAccount'], { account: ownerInput, from: accountInput }),
      step(['assignEvent'], { id: idInput, orderId: idInput.optional(), account: accountInput.optional() }),
    ]),
  )
  .min(1)
  .max(10);

/** An operation by its name, with its input. */
export type Step = z.output<typeof stepsInput>[number];

const NOBODY = { actor: 'preview' };
const PREVIEW_ID = 'preview';
/** Sorts after any revision of Paddle's. */
const NEWEST = '~';

export function previewEffect(needs: Needs<'engine' | 'providers'>, steps: readonly Step[]): Promise<Effect> {
  return changeOrPreview(needs, 'preview', {
    keys: [],
    decide(books) {
      for (const each of steps) take(books, each, needs.providers);
    },
    answer: (_, books) => effectOf(books),
  });
}

function take(books: Books, step: Step, providers: Providers): unknown {
  const subscription = (id: string) => ownSubscription(books.subscriptions.get(id), id);
  switch (step.action) {
    case 'refund': {
      const order = bookedOrder(books, step.id);
      reserveRefund(
        books,
        order,
        { ...step, requestId: PREVIEW_ID, sender: PREVIEW_ID, reason: '' },
        (name) => providers.gateway(name),
      );
      return approveRefunds(books, order);
    }
    case 'releaseOrder':
      return release(bookedOrder(books, step.id));
    case 'revokeOrder':
      return revokeOrder(bookedOrder(books, step.id));
    case 'reinstateOrder':
      return reinstateOrder(bookedOrder(books, step.id));
    case 'revokeSubscription':
      return revokeSubscription(subscription(step.id));
    case 'reinstateSubscription':
      return reinstateSubscription(books, subscription(step.id), NOBODY);
    case 'moveOrder':
      return moveOrder(books, bookedOrder(books, step.id), step.account, NOBODY);
    case 'moveSubscription':
      return moveSubscription(books, subscription(step.id), step.account, NOBODY);
    case 'cancelSubscription':
    case 'pauseSubscription':
      return stopSubscription(books, step, providers);
    case 'grant': {
      const { account, productId, quantity, until = null } = step;
      return giveGift(books, books.orders.get(giftOrderId(account, `${PREVIEW_ID} ${books.now}`)), account, {
        productId,
        quantity,
        until,
      });
    }
    case 'mergeAccount':
      return pourAccount(books, step);
    case 'assignEvent': {
      const event: InboxEvent | null = books.event(step.id);
      if (event === null) throw notFound('event', step.id);
      return assign(books, event, { ...step, ...NOBODY });
    }
  }
}

/** Every undecided refund of the order counts: two that each leave access alone can end it together. */
function approveRefunds(books: Books, order: OrderRecord): void {
  for (const payment of order.payments) {
    const { transactionId, snapshot: sale } = payment;
    for (const row of refundRows(order, payment)) {
      if (sale === null || !['sending', 'sent'].includes(statusOf(row))) continue;
      const approval = { revision: NEWEST, status: 'approved' } as const;
      const snapshot: AdjustmentSnapshot =
        row.entry === null || row.adjustment !== null
          ? { ...(row.adjustment as AdjustmentSnapshot), ...approval }
          : {
              ...row.entry,
              ...approval,
              action: 'refund',
              createdAt: books.now,
              currency: sale.currency,
              tax: 0,
              fee: null,
              earnings: null,
              disputeFee: null,
            };
      recordAdjustment(books, { type: 'adjustment', provider: sale.provider, transactionId, snapshot });
    }
  }
}

/** Records what Paddle would report, by the time that the stop takes effect. */
function stopSubscription(
  books: Books,
  { id, action, effectiveFrom }: Extract<Step, { effectiveFrom: unknown }>,
  providers: Providers,
): void {
  const subscription = ownSubscription(books.subscriptions.get(id), id);
  refuseIfContinued(subscription);
  const { cancelsAtOnce } = providers.gateway(subscription.provider);
  const cancels = action === 'cancelSubscription';
  const endsAt = effectiveFrom === 'immediately' ? undefined : stateOf(subscription).period?.endsAt;
  if (cancels && effectiveFrom === 'immediately' && !cancelsAtOnce) revokeSubscription(subscription);
  const state = { status: cancels ? 'canceled' : 'paused', stopsAt: endsAt ?? books.now } as const;
  recordSubscription(books, {
    type: 'subscription',
    provider: subscription.provider ?? '',
    subscriptionId: id,
    revision: NEWEST,
    stamp: { store: null, attemptId: null },
    fields: { state, scheduledChange: null },
    firstTransactionId: null,
    continues: null,
  });
}

/** A merge moves sale by sale. Its effect on access is in the two accounts' records, whatever their size. */
function pourAccount(books: Books, { account, from }: { account: string; from: string }): void {
  const emptied = books.accounts.get(accountId(from));
  const heir = books.accounts.get(accountId(account));
  heir.name = account;
  addSources(
    heir,
    emptied.sources.map(({ source }) => source),
    books.now,
  );
  emptied.sources = [];
  emptied.forgotten = [];
}
