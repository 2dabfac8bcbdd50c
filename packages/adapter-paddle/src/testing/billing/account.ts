import type { Instant } from '@paddlock/domain';
import { EventLog, type World } from '../events.ts';
import { Ids } from '../ids.ts';
import { Shelf } from '../shelf.ts';
import { adjustmentPayload, customerPayload, subscriptionPayload, transactionPayload } from './payloads.ts';
import type { Adjustment, Card, Customer, Discount, Price, Subscription, Transaction } from './records.ts';

type Payer = Pick<Transaction, 'customerId' | 'currency'>;

function index(ids: Map<string, Set<string>>, ownerId: string, id: string): void {
  ids.set(ownerId, (ids.get(ownerId) ?? new Set<string>()).add(id));
}

/** A seller's Billing account: its records, and the events that changes to them cause. */
export class Account {
  readonly world: World;
  readonly prices = new Shelf<Price>('Price', 'transaction_price_not_found');
  readonly discounts = new Shelf<Discount>('Discount');
  readonly customers = new Shelf<Customer>('Customer');
  readonly transactions = new Shelf<Transaction>('Transaction');
  readonly subscriptions = new Shelf<Subscription>('Subscription');
  readonly adjustments = new Shelf<Adjustment>('Adjustment');
  /** By customer id and currency. */
  readonly #creditBalances = new Map<string, number>();
  readonly #transactionIds = new Map<string, Set<string>>();
  /** Subscriptions whose next change through the API meets a declined card. */
  readonly declining = new Set<string>();
  /** The card that each subscription is charged to. */
  readonly cards = new Map<string, Card>();
  readonly #adjustmentIds = new Map<string, Set<string>>();
  readonly #customerIdsByEmail = new Map<string, string>();
  /** Events made meanwhile are the simulator's. */
  simulating = false;
  #invoiceCount = 0;

  constructor(world: World) {
    this.world = world;
  }

  saveCustomer(changed: Customer, verb: string): Customer {
    const saved = { ...changed, updatedAt: this.world.time.next() };
    this.#customerIdsByEmail.delete(this.customers.find(saved.id)?.email.toLowerCase() ?? '');
    this.#customerIdsByEmail.set(saved.email.toLowerCase(), saved.id);
    this.#emit(`customer.${verb}`, saved.id, () => customerPayload(saved));
    return this.customers.put(saved);
  }

  customerWith(email: string): Customer | undefined {
    return this.customers.find(this.#customerIdsByEmail.get(email.toLowerCase()) ?? '');
  }

  saveTransaction(changed: Transaction, ...verbs: string[]): Transaction {
    const saved = this.transactions.put({ ...changed, updatedAt: this.world.time.next() });
    if (saved.subscriptionId !== null) index(this.#transactionIds, saved.subscriptionId, saved.id);
    for (const verb of verbs) this.#emit(`transaction.${verb}`, saved.id, () => transactionPayload(saved));
    return saved;
  }

  saveSubscription(changed: Subscription, ...verbs: string[]): Subscription {
    const saved = this.subscriptions.put({ ...changed, updatedAt: this.world.time.next() });
    for (const verb of verbs) {
      this.#emit(`subscription.${verb}`, saved.id, () => ({
        ...subscriptionPayload(saved),
        ...(verb === 'created' && { transaction_id: saved.firstTransactionId }),
      }));
    }
    return saved;
  }

  saveAdjustment(changed: Adjustment, ...verbs: string[]): Adjustment {
    const saved = this.adjustments.put({ ...changed, updatedAt: this.world.time.next() });
    index(this.#adjustmentIds, saved.transactionId, saved.id);
    for (const verb of verbs) this.#emit(`adjustment.${verb}`, saved.id, () => adjustmentPayload(saved));
    return saved;
  }

  adjustmentsOf(transactionId: string): Adjustment[] {
    return [...(this.#adjustmentIds.get(transactionId) ?? [])].map((id) => this.adjustments.get(id));
  }

  /** Oldest first. */
  transactionsOf(subscriptionId: string): Transaction[] {
    return [...(this.#transactionIds.get(subscriptionId) ?? [])].map((id) => this.transactions.get(id));
  }

  creditOf({ customerId, currency }: Payer): number {
    return this.#creditBalances.get(`${customerId} ${currency}`) ?? 0;
  }

  /** A negative amount takes credit away, down to zero. */
  addCredit(payer: Payer, amount: number): void {
    if (amount === 0) return;
    const balance = Math.max(0, this.creditOf(payer) + amount);
    this.#creditBalances.set(`${payer.customerId} ${payer.currency}`, balance);
  }

  nextInvoiceNumber(): string {
    return `418-${10_000 + ++this.#invoiceCount}`;
  }

  /** A copy of the catalogue in another world. */
  catalogueIn(world: World): Account {
    const copy = new Account(world);
    for (const price of this.prices.list()) copy.prices.put(price);
    for (const discount of this.discounts.list()) copy.discounts.put(discount);
    return copy;
  }

  /** A copy of one subscription and its payments. Nothing that is played on it reaches this account. */
  rehearsalOf(subscription: Subscription): Account {
    const copy = this.catalogueIn({ ...this.world, log: new EventLog(), ids: new Ids(0, this.world.time) });
    copy.subscriptions.put(subscription);
    copy.addCredit(subscription, this.creditOf(subscription));
    for (const transaction of this.transactionsOf(subscription.id)) {
      copy.saveTransaction(transaction);
      for (const adjustment of this.adjustmentsOf(transaction.id)) copy.saveAdjustment(adjustment);
    }
    return copy;
  }

  /** Keeps the catalogue. */
  clear(): void {
    for (const held of [
      this.customers,
      this.#customerIdsByEmail,
      this.transactions,
      this.subscriptions,
      this.adjustments,
      this.declining,
      this.cards,
      this.#creditBalances,
      this.#transactionIds,
      this.#adjustmentIds,
    ]) {
      held.clear();
    }
  }

  #emit(type: string, entityId: string, data: () => object): void {
    const { ids, time, log } = this.world;
    const { simulating } = this;
    const id = ids.billing(simulating ? 'ntfsimevt' : 'evt');
    const occurredAt: Instant = time.next();
    log.add({
      provider: 'billing',
      id,
      type,
      occurredAt,
      entityId,
      payload: () => ({
        event_id: id,
        event_type: type,
        occurred_at: occurredAt,
        notification_id: `${simulating ? 'ntfsimntf' : 'ntf'}${id.slice(-27)}`,
        data: data(),
      }),
    });
  }
}
