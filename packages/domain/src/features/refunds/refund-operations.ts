import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { recordAction } from '../../model/action.ts';
import type { Fact } from '../../model/fact.ts';
import { orderKey } from '../../model/keys.ts';
import type { LedgerEntry } from '../../model/ledger-entry.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { Refund } from '../../model/shapes/refund.ts';
import type { RefundReply } from '../../ports/provider.ts';
import { keysNamedBy } from '../../rules/fact-keys.ts';
import { bookedOrder } from '../../rules/orders/commands.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { findPayment, isReported } from '../../rules/orders/payments.ts';
import { recordFacts } from '../../rules/record-facts.ts';
import { changeEntry, type RefundWish, reserveRefund } from '../../rules/refunds/ledger.ts';
import { refundTag } from '../../rules/refunds/refund-tag.ts';
import { repeatedEntry } from '../../rules/refunds/repeats.ts';
import { messageOf, ProviderRefusal, ProviderUnreachable } from '../../values/errors.ts';
import { LONGEST_ID, refundId } from '../../values/ids.ts';
import { actionInput, exactText, idInput, parseInput } from '../../values/input.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import type { Needs } from '../shared/needs.ts';

export const refundInput = actionInput.extend({
  requestId: exactText(LONGEST_ID).describe('The same for every retry of one refund of this order'),
  amount: z.int().positive().optional().describe('In minor units, with tax. Default: all that is left'),
  transactionId: idInput.optional().describe("Default: the order's settling payment"),
  reason: z.string().trim().pipe(exactText(200)),
});

export interface RefundResult {
  /** One that was refused or never left is `failed`, and an unknown outcome is `sending`: neither throws. */
  readonly refund: Refund;
  /** False when this `requestId` already had its refund. */
  readonly created: boolean;
}

export interface RefundOperations {
  /** Asks Paddle for a refund, at most once for each `requestId`. One repeated with another amount or payment is a conflict. */
  refund(orderId: string, input: z.input<typeof refundInput>): Promise<RefundResult>;
}

export function refundOperations(
  needs: Needs<'engine' | 'providers' | 'settings' | 'logger'>,
): RefundOperations {
  return {
    async refund(given, input) {
      const orderId = parseInput(idInput, given, 'id');
      const wish = { ...parseInput(refundInput, input), sender: randomUUID() };
      const id = refundId(orderId, wish.requestId);
      const view = (order: OrderRecord): Refund =>
        viewOrder(order).refunds.find((refund) => refund.id === id) as Refund;

      const { facts: held, unsendable } = await findHeldAdjustments(needs, orderId, wish);

      // First the ledger: from this commit on, the refund can be looked up but never sent again.
      const { entry, refund, payment } = await needs.engine.change({
        keys: [orderKey(orderId), ...keysNamedBy(held, needs.settings.storeName)],
        decide(books) {
          const order = bookedOrder(books, orderId);
          recordFacts(books, held);
          let known = repeatedEntry(order, wish);
          if (known === undefined) {
            known = reserveRefund(books, order, wish, (name) => needs.providers.gateway(name));
            recordAction(order, books.now, `requested refund ${id}`, wish);
          }
          return { order, known };
        },
        answer: ({ order, known }) => ({
          entry: known,
          refund: view(order),
          payment: findPayment(order, known.transactionId),
        }),
      });
      // The entry is this call's own even when its commit lost its reply and the decision ran again.
      if (entry.sender !== wish.sender) return { refund, created: false };

      // Then Paddle, under no lock: its webhook may well beat its reply, and is matched by the tag.
      const gateway = needs.providers.gateway(payment?.provider ?? null);
      const { currency } = refund;
      const { transactionId, amount, full, lines } = entry;
      const partlyRefunded = full && amount !== payment?.snapshot?.grandTotal;
      const reason = `${entry.reason} ${refundTag(needs.settings.storeName, id)}`;
      let latest = refund;
      try {
        const { facts, outcome } = await outcomeOf(
          unsendable
            ? Promise.reject(unsendable)
            : gateway.refund({ transactionId, currency, amount, full, partlyRefunded, lines, reason }),
        );
        let recorded: OrderRecord | undefined;
        await applyFacts(needs, facts, (books) => {
          recorded = books.orders.get(orderId);
          changeEntry(recorded, id, outcome);
        });
        latest = view(recorded as OrderRecord);
      } catch (error) {
        needs.logger.warn(
          { orderId, refundId: id, cause: messageOf(error) },
          'The outcome of a refund is unknown; it will be looked up',
        );
      }
      return { refund: latest, created: true };
    },
  };
}

/**
 * What Paddle holds against the order's payments, unless the request is known to be a repeat: a restore
 * can lose a request that Paddle has taken. With Paddle out of reach the refund is `unsendable`, and any
 * other failure is thrown before anything is written.
 */
async function findHeldAdjustments(
  { engine, providers }: Needs<'engine' | 'providers'>,
  orderId: string,
  wish: RefundWish,
): Promise<{ facts: Fact[]; unsendable?: Error }> {
  const payments = await engine.change({
    keys: [orderKey(orderId)],
    decide(books) {
      const order = bookedOrder(books, orderId);
      if (repeatedEntry(order, wish)) return [];
      // Tried on a copy, so that a request which the books refuse costs no call.
      reserveRefund(books, { ...order }, wish, (name) => providers.gateway(name));
      return order.payments.filter(({ snapshot }) => isReported(snapshot));
    },
    answer: (unasked) => unasked,
  });
  const facts: Fact[] = [];
  try {
    for (const { provider, transactionId } of payments)
      facts.push(...((await providers.findGateway(provider)?.findAdjustments(transactionId)) ?? []));
    return { facts };
  } catch (error) {
    if (error instanceof ProviderUnreachable) return { facts, unsendable: error };
    throw error;
  }
}

/** Throws when the outcome is unknown. */
async function outcomeOf(
  reply: Promise<RefundReply>,
): Promise<{ facts: readonly Fact[]; outcome: Partial<LedgerEntry> }> {
  try {
    const { adjustmentId, facts } = await reply;
    return { facts, outcome: { state: 'sent', adjustmentId } };
  } catch (error) {
    if (!(error instanceof ProviderRefusal || error instanceof ProviderUnreachable)) throw error;
    const code = error instanceof ProviderRefusal ? error.providerCode : 'unreachable';
    return { facts: [], outcome: { state: 'failed', failure: { code, detail: error.message } } };
  }
}
