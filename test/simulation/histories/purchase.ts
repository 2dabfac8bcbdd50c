import assert from 'node:assert/strict';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { tolerate } from '../world/cluster.ts';
import { ACCOUNT_STORIES, sharedAccount } from './accounts.ts';
import { collectInvoice } from './invoices.ts';
import { maybeTakeMoneyBack, refundLine } from './money-back.ts';
import { atPaddle, type Plan, type Sale, type Stage } from './sale.ts';
import { liveOnBilling, liveOnClassic } from './subscription.ts';

const PLANS: Plan[] = ['monthly', 'monthly', 'annual', 'trial'];

/** One customer, from opening a checkout to the last thing that happens to their money. */
export async function playCustomer(stage: Stage, provider: Sale['provider'], number: number): Promise<void> {
  const { world, drama } = stage;
  const { dice, trace } = world;
  const plan = dice.chance(2 * drama) ? dice.pick(PLANS) : dice.chance(0.1) ? 'yen' : 'oneTime';
  const [name, story] = dice.chance(drama)
    ? dice.pick(UNUSUAL)
    : dice.chance(world.eventful ? 0.1 : 0.5)
      ? ABANDONED
      : PLAIN;
  // A buyer who shares an account cannot know what it subscribes to.
  const shares = dice.chance(0.1) && !(name in ACCOUNT_STORIES);
  const sale: Sale = {
    provider,
    attemptId: `attempt-${number}`,
    account: shares ? sharedAccount(stage) : `account-${number}`,
    additional: shares,
    priceId: priceIdOf(stage, provider, plan),
    quantity: dice.chance(0.2) ? dice.whole(2, 5) : 1,
    foreign: false,
    held: false,
    canceled: false,
    released: false,
    paymentIds: [],
    trialPaymentIds: [],
  };
  stage.sales.push(sale);
  trace.count(name, sale.attemptId);
  if (name !== PLAIN[0] && name !== ABANDONED[0])
    stage.cluster.database.backups.keptAttemptIds.add(sale.attemptId);
  await story(new Purchase(stage, sale, plan));
}

function priceIdOf({ world: { paddle } }: Stage, provider: Sale['provider'], plan: Plan): string {
  return (provider === 'billing' ? paddle.billing.prices : paddle.classic.products)[plan].id;
}

type Story = [name: string, play: (purchase: Purchase) => Promise<unknown>];

const ABANDONED: Story = ['abandoned checkout', (purchase) => purchase.checkOut()];
const PLAIN: Story = ['plain purchase', (purchase) => purchase.checkOut().then(() => purchase.pay())];

const UNUSUAL: Story[] = Object.entries<Story[1]>({
  async 'checkout after its payment'(purchase) {
    await Promise.all([purchase.pay(), purchase.pause(HOUR_MS).then(() => purchase.checkOut())]);
  },
  async 'double submit'(purchase) {
    const [first, second] = await Promise.all([purchase.checkOut(), purchase.checkOut(), purchase.pay()]);
    assert.equal(first.order.id, second.order.id);
    assert.ok(!(first.created && second.created), 'Both submits created the order');
  },
  async 'attempt reused for another basket'(purchase) {
    await purchase.checkOut();
    const other = purchase.checkOut(purchase.sale.quantity + 1);
    await Promise.all([assert.rejects(other, { code: 'conflict' }), purchase.pay()]);
  },
  async 'duplicate payment'(purchase) {
    await Promise.all([
      purchase.checkOut(),
      purchase.pay(),
      purchase.pause(DAY_MS).then(() => purchase.pay()),
    ]);
  },
  async underpayment(purchase) {
    purchase.sale.quantity += 1;
    await Promise.all([purchase.checkOut(), purchase.pay({ quantity: 1 })]);
    await purchase.mend();
  },
  async 'seats paid for in two parts'(purchase) {
    const { sale } = purchase;
    const first = sale.quantity;
    sale.quantity += 2;
    await Promise.all([purchase.checkOut(), purchase.pay({ quantity: first })]);
    await purchase.pause(DAY_MS);
    await purchase.pay({ quantity: 2 });
  },
  async 'buyer comes back under the old attempt'(purchase) {
    const { clock, dice } = purchase.stage.world;
    await purchase.checkOut();
    await purchase.pay();
    await clock.sleep(dice.fraction() * 200 * DAY_MS);
    await purchase.pay();
  },
  async 'two products, and a line refunded'(purchase) {
    const { stage, sale, plan } = purchase;
    if (sale.provider === 'billing' && plan !== 'yen')
      purchase.addOnId = priceIdOf(stage, 'billing', plan === 'oneTime' ? 'monthly' : 'oneTime');
    await purchase.checkOut();
    await purchase.pay();
    await purchase.pause(40 * DAY_MS);
    if (purchase.addOnId) refundLine(stage, sale.paymentIds[0]);
  },
  invoice: (purchase) => purchase.payByInvoice(),
  async 'payment for another plan'(purchase) {
    await Promise.all([
      purchase.checkOut(),
      purchase.pay({ plan: purchase.plan === 'monthly' ? 'oneTime' : 'monthly' }),
    ]);
    await purchase.mend();
  },
  async 'hold that races the payment'(purchase) {
    const { order } = await purchase.checkOut();
    const holding = purchase.pause(50).then(() => purchase.ask((paddlock) => paddlock.holdOrder(order.id)));
    // Money goes back only after the hold is answered: a retry would then be refused though the hold stands.
    const [held] = await Promise.all([
      holding.catch(tolerate('conflict')),
      purchase.pay({ before: holding }),
    ]);
    purchase.sale.held = held !== null;
    await purchase.mend();
  },
  async 'payment for a canceled order'(purchase) {
    const { order } = await purchase.checkOut();
    await purchase.ask((paddlock) => paddlock.cancelOrder(order.id));
    purchase.sale.canceled = true;
    if (purchase.stage.world.dice.chance(0.2)) return;
    await purchase.pay();
    await purchase.mend();
  },
  async 'superseded payment link'(purchase) {
    const { order } = await purchase.checkOut();
    const link = () => purchase.ask((paddlock) => paddlock.createPaymentLink(order.id));
    const [older, newer] = [await link(), await link()];
    await purchase.pay({ link: older });
    if (purchase.stage.world.dice.chance(0.3)) await purchase.pay({ link: newer });
  },
  async 'sale without a checkout'(purchase) {
    purchase.sale.attemptId = null;
    await purchase.pay();
  },
  ...ACCOUNT_STORIES,
  'sale claimed by its buyer': (purchase) => purchase.payAndClaim(false),
  'change of email after a sale': (purchase) => purchase.payAndClaim(true),
  async "another store's sale"(purchase) {
    purchase.sale.foreign = true;
    await purchase.pay();
  },
});

export const PURCHASE_STORIES = [ABANDONED, PLAIN, ...UNUSUAL].map(([name]) => name);

interface PaymentOptions {
  readonly quantity?: number;
  readonly plan?: Plan;
  readonly link?: { url: string | null; transactionId: string | null };
  /** Must end before the payment's later history begins. */
  readonly before?: Promise<unknown>;
}

export class Purchase {
  readonly stage: Stage;
  readonly sale: Sale;
  readonly plan: Plan;
  readonly ask: Stage['cluster']['insist'];
  /** The account that it is bought for. The sale may move later. */
  readonly account: string;
  /** The price of the basket's second line. */
  addOnId: string | undefined;
  /** Set where the buyer's account is to claim the sale. */
  private email: string | undefined;

  constructor(stage: Stage, sale: Sale, plan: Plan) {
    this.stage = stage;
    this.sale = sale;
    this.plan = plan;
    this.account = sale.account;
    this.ask = (request) => stage.cluster.insist(request);
  }

  /** Another purchase by the same account, with a checkout of its own. */
  another(plan: Plan, name: string): Purchase {
    const { stage, sale } = this;
    const attemptId = `${sale.attemptId}-${name}`;
    const priceId = priceIdOf(stage, sale.provider, plan);
    const { provider, account, quantity, additional } = sale;
    const other: Sale = {
      ...{ provider, account, quantity, additional, attemptId, priceId },
      ...{
        foreign: false,
        held: false,
        canceled: false,
        released: false,
        paymentIds: [],
        trialPaymentIds: [],
      },
    };
    stage.sales.push(other);
    stage.cluster.database.backups.keptAttemptIds.add(attemptId);
    return new Purchase(stage, other, plan);
  }

  pause(longestMs: number): Promise<void> {
    const { clock, dice } = this.stage.world;
    return clock.sleep(dice.scale(0.1, longestMs));
  }

  private itemsWith(priceId: string, quantity: number) {
    return [{ priceId, quantity }, ...(this.addOnId ? [{ priceId: this.addOnId, quantity: 1 }] : [])];
  }

  async checkOut(quantity = this.sale.quantity) {
    const { sale } = this;
    const { attemptId, priceId, additional } = sale;
    const { account } = this;
    const currency = this.plan === 'yen' ? 'JPY' : 'USD';
    sale.checkOutAgain = () => this.checkOut();
    const result = await this.ask((paddlock) =>
      paddlock.checkout({
        attemptId,
        account,
        currency,
        items: this.itemsWith(priceId, quantity),
        additional,
      }),
    );
    sale.customData ??= result.customData;
    return result;
  }

  async pay({
    quantity = this.sale.quantity,
    plan = this.plan,
    link,
    before,
  }: PaymentOptions = {}): Promise<void> {
    const { stage, sale } = this;
    const { dice, paddle } = stage.world;
    const priceId = priceIdOf(stage, sale.provider, plan);
    const stamp = sale.attemptId && {
      ...sale.customData,
      paddlock_store: sale.foreign ? 'other' : 'main',
      paddlock_attempt: sale.attemptId,
    };
    const terms = {
      taxRate: dice.pick([0, 0.075, 0.2]),
      discount: dice.chance(0.1) ? dice.whole(1, 700) : 0,
      email: this.email,
    };
    let transactionId: string;
    let subscriptionId: string | null;
    if (sale.provider === 'classic') {
      const order = atPaddle(stage, 'payments', () =>
        link
          ? paddle.classic.pay(link.url, terms)
          : paddle.classic.buy({ productId: priceId, quantity, passthrough: stamp ?? '', ...terms }),
      );
      ({ orderId: transactionId, subscriptionId } = order);
      sale.paymentIds.push(transactionId);
      // The alert of a one-off sale has no user id.
      if (stamp === null && this.email === undefined)
        sale.account = subscriptionId
          ? `classic:${order.userId}`
          : paddle.classic.orders.get(transactionId).email;
    } else {
      const { billing } = paddle;
      transactionId =
        link?.transactionId ??
        billing.openCheckout({ items: this.itemsWith(priceId, quantity), customData: stamp, ...terms })
          .transactionId;
      if (dice.chance(stage.drama)) atPaddle(stage, 'declined card', () => billing.decline(transactionId));
      const paid = atPaddle(stage, 'payments', () =>
        billing.pay(transactionId, { ...terms, complete: false }),
      );
      sale.paymentIds.push(transactionId);
      if (stamp === null && this.email === undefined) sale.account = paid.customerId;
      if (dice.chance(0.3)) await this.pause(MINUTE_MS);
      ({ subscriptionId } = billing.complete(transactionId));
      stage.webhooks.flush();
    }
    if (plan === 'trial') sale.trialPaymentIds.push(transactionId);
    await before?.catch(() => {});
    maybeTakeMoneyBack(stage, sale, transactionId);
    if (subscriptionId !== null)
      stage.world.spawn(
        (sale.provider === 'billing' ? liveOnBilling : liveOnClassic)(stage, sale, subscriptionId),
      );
  }

  /** Only Billing has invoices. The seller may well issue one with no checkout. */
  async payByInvoice(): Promise<void> {
    const { stage, sale } = this;
    const { dice, paddle } = stage.world;
    if (dice.chance(0.5)) sale.attemptId = null;
    else await this.checkOut();
    if (sale.provider === 'classic' || this.plan === 'trial') return this.pay();
    const { transactionId, subscriptionId, customerId } = atPaddle(stage, 'invoice issued', () =>
      paddle.billing.invoice({
        items: this.itemsWith(sale.priceId, sale.quantity),
        customData: sale.customData,
        termsDays: dice.pick([7, 30, 60]),
      }),
    );
    sale.paymentIds.push(transactionId);
    if (sale.attemptId === null) sale.account = customerId;
    if (subscriptionId !== null) stage.world.spawn(liveOnBilling(stage, sale, subscriptionId));
    await collectInvoice(stage, sale, transactionId);
  }

  /** The sale names no account. Its buyer's claim races it, and so may a stranger's claim of a later email. */
  async payAndClaim(changesEmail: boolean): Promise<void> {
    const { sale, stage } = this;
    const { billing, classic } = stage.world.paddle;
    const [email, laterEmail] = ['First', 'later'].map((name) => `${name}+${sale.attemptId}@example.com`);
    this.email = email;
    sale.attemptId = null;
    const claim = async (account: string, claimed: string) => {
      await this.pause(DAY_MS);
      await this.ask((paddlock) => paddlock.claimSales(account, { email: claimed.toUpperCase() }));
    };
    const buy = async () => {
      await this.pause(HOUR_MS);
      await this.pay();
      if (!changesEmail) return;
      await this.pause(HOUR_MS);
      const [paymentId] = sale.paymentIds;
      atPaddle(stage, 'new email', () =>
        sale.provider === 'billing'
          ? billing.updateCustomer(billing.transactions.get(paymentId).customerId, { email: laterEmail })
          : classic.changeEmail(classic.orders.get(paymentId).userId, laterEmail),
      );
    };
    await Promise.all([buy(), claim(sale.account, email), changesEmail && claim('stranger', laterEmail)]);
    await assert.rejects(claim('stranger', email), { code: 'conflict' });
  }

  /** A held order is left as it is, paid for again, or released by a person who has seen its payment. */
  async mend(): Promise<void> {
    const { dice, trace } = this.stage.world;
    if (dice.chance(0.3)) return;
    await this.pause(DAY_MS);
    if (dice.chance(0.3)) return this.pay();
    const { id } = await this.ask(async (paddlock) => {
      const { data } = await paddlock.listOrders({ attemptId: this.sale.attemptId });
      return data[0].payments.length > 0 ? data[0] : null;
    });
    // A restore may have taken away the payment that the person saw, and then they release it again.
    await this.ask(async (paddlock) => ((await paddlock.releaseOrder(id)).payments.length > 0 ? true : null));
    this.sale.released = true;
    trace.count('release');
  }
}
