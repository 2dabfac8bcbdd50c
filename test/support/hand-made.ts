// Paddle's events, written out by hand in the shape of its published examples. They share no code
// with the fake Paddle, so a mistake that it shares with the adapter shows here.

const START_MS = Date.parse('2027-01-04T10:00:00Z');
const DAY_MS = 86_400_000;
const SECOND_IN_DAYS = 1 / 86_400;

export const msOn = (day) => START_MS + Math.round(day * DAY_MS);
const timeOn = (day) => new Date(msOn(day)).toISOString().replace('Z', '123Z');
const periodOf = (days) => days && { starts_at: timeOn(days[0]), ends_at: timeOn(days[1]) };

export function price(name, amount, interval = null, more = {}) {
  return {
    id: `pri_${name}`,
    product_id: `pro_${name}`,
    type: 'standard',
    unit_price: { amount: String(amount), currency_code: 'USD' },
    unit_price_overrides: [],
    billing_cycle: interval && { interval, frequency: 1 },
    trial_period: null,
    ...more,
  };
}

/** An item is a price, or a price and its quantity. */
const quantified = (items) => items.map((item) => (Array.isArray(item) ? item : [item, 1]));

function totalsOf(subtotal) {
  const tax = Math.round(subtotal / 5);
  const fee = Math.round(subtotal / 20);
  return { subtotal, tax, total: subtotal + tax, fee, earnings: subtotal - fee };
}

const asText = (figures) => Object.fromEntries(Object.entries(figures).map(([name, n]) => [name, String(n)]));

/** One buyer's events. Times are in days from the start. */
export function handMadeBilling(customData) {
  const events = [];
  const linesOf = new Map();
  const common = { customer_id: 'ctm_ada', currency_code: 'USD' };

  function emit(type, day, data) {
    const id = String(events.length).padStart(4, '0');
    const payload = {
      event_id: `evt_${id}`,
      event_type: type,
      occurred_at: timeOn(day),
      notification_id: `ntf_${id}`,
      data: { ...common, updated_at: timeOn(day), ...data },
    };
    events.push({ provider: 'billing', atMs: msOn(day), payload });
  }

  const collection = (termsDays) => ({
    collection_mode: termsDays ? 'manual' : 'automatic',
    billing_details: termsDays ? { payment_terms: { interval: 'day', frequency: termsDays } } : null,
  });

  /** `billedOn` is when a transaction that is settled later was made. `free` is a trial's. */
  function transaction(id, status, day, items, terms = {}) {
    const { origin = 'web', subscription = 'sub_1', period = null, billedOn = day, credit = 0 } = terms;
    const rate = origin === 'subscription_update' ? (period[1] - billedOn) / (period[1] - period[0]) : 1;
    const lines = quantified(items).map(([price, quantity]) => {
      const prorates = price.billing_cycle && origin.startsWith('subscription_');
      const left = origin === 'subscription_update' ? [billedOn, period[1]] : period;
      return {
        id: `txnitm_${id}_${price.id}`,
        price,
        quantity,
        proration: prorates ? { rate: String(+rate.toFixed(5)), billing_period: periodOf(left) } : null,
        subtotal: terms.free ? 0 : Math.round(price.unit_price.amount * quantity * rate),
      };
    });
    linesOf.set(id, { lines, subscription });
    const { fee, earnings, ...totals } = totalsOf(lines.reduce((sum, line) => sum + line.subtotal, 0));
    const completed = status === 'completed';
    const paid = completed || status === 'paid';
    // A checkout's payment learns its subscription and its period as it completes.
    const early = origin === 'web' && !completed;
    emit(`transaction.${status}`, completed ? day + 2 * SECOND_IN_DAYS : day, {
      id,
      status,
      origin,
      custom_data: customData,
      ...collection(terms.termsDays),
      subscription_id: early ? null : subscription,
      billing_period: early ? null : periodOf(period),
      created_at: timeOn(billedOn),
      billed_at: timeOn(billedOn),
      items: lines.map(({ price, quantity, proration }) => ({ price, quantity, proration })),
      details: {
        totals: {
          ...asText({ ...totals, credit, grand_total: Math.max(0, totals.total - credit) }),
          ...(completed ? asText({ fee, earnings }) : { fee: null, earnings: null }),
        },
        line_items: lines.map(({ id, price, quantity, proration, subtotal }) => ({
          id,
          price_id: price.id,
          quantity,
          ...(proration && { proration }),
          totals: asText(totalsOf(subtotal)),
        })),
      },
      payments: paid ? [{ status: 'captured', captured_at: timeOn(day) }] : [],
    });
  }

  function subscription(type, status, day, items, period, terms = {}) {
    const { subscription: id = 'sub_1', first } = terms;
    emit(`subscription.${type}`, day + SECOND_IN_DAYS, {
      id,
      status,
      custom_data: customData,
      ...collection(terms.termsDays),
      ...(first && { transaction_id: first }),
      current_billing_period: periodOf(period),
      canceled_at: status === 'canceled' ? timeOn(day) : null,
      paused_at: status === 'paused' ? timeOn(day) : null,
      scheduled_change: null,
      items: quantified(items)
        .filter(([price]) => price.billing_cycle)
        .map(([price, quantity]) => ({ price, quantity, recurring: true })),
    });
  }

  function pay(id, day, items, terms) {
    for (const status of ['paid', 'completed']) transaction(id, status, day, items, terms);
  }

  return {
    events,
    transaction,
    subscription,
    pay,

    subscribe(id, day, items, period, terms = {}) {
      const status = terms.free ? 'trialing' : 'active';
      pay(id, day, items, { period, ...terms });
      subscription('created', status, day, items, period, { first: id, ...terms });
    },

    renew(id, items, period, terms = {}) {
      subscription('updated', 'active', period[0], items, period, terms);
      pay(id, period[0], items, { origin: 'subscription_recurring', period, ...terms });
    },

    /** Paddle bills only `billed`, the items that are new. */
    change(id, day, items, period, { billed = items, fails = false, ...terms } = {}) {
      const charge = { origin: 'subscription_update', period, ...terms };
      subscription('updated', 'active', day, items, period, terms);
      if (!fails) return pay(id, day, billed, charge);
      transaction(id, 'past_due', day, billed, charge);
      subscription('past_due', 'past_due', day + SECOND_IN_DAYS, items, period, terms);
    },

    /** Takes back whole lines: those of `prices`, or else all. */
    adjust(action, transactionId, day, { prices = null, share = 1, status = 'approved', ...more } = {}) {
      const { lines, subscription } = linesOf.get(transactionId);
      const taken = lines
        .filter((line) => prices?.includes(line.price) ?? true)
        .map(({ id, subtotal }) => ({ id, subtotal: Math.round(subtotal * share) }));
      emit('adjustment.created', day, {
        id: `adj_${events.length}`,
        action,
        type: prices || share < 1 ? 'partial' : 'full',
        status,
        transaction_id: transactionId,
        subscription_id: subscription,
        reason: 'Asked for',
        created_at: timeOn(day),
        items: taken.map(({ id, subtotal }) => ({
          item_id: id,
          type: action === 'credit' ? 'proration' : share < 1 ? 'partial' : 'full',
          totals: asText(totalsOf(subtotal)),
        })),
        totals: asText(totalsOf(taken.reduce((sum, line) => sum + line.subtotal, 0))),
        ...more,
      });
    },
  };
}

const dateOn = (day) => timeOn(day).slice(0, 10);

/** The alerts of one Classic buyer, whose subscription is 11. `billedNextOn` is its next bill date. */
export function handMadeClassic(customData) {
  const events = [];

  function alert(name, day, fields) {
    const payload = {
      alert_id: String(1000 + events.length),
      alert_name: name,
      event_time: timeOn(day).slice(0, 19).replace('T', ' '),
      passthrough: JSON.stringify(customData),
      currency: 'USD',
      ...fields,
    };
    events.push({ provider: 'classic', atMs: msOn(day), payload });
  }

  const ofPlan = (name, day, plan, billedNextOn, fields) =>
    alert(`subscription_${name}`, day, {
      subscription_id: '11',
      subscription_plan_id: plan,
      user_id: '7',
      status: 'active',
      ...(billedNextOn !== null && { next_bill_date: dateOn(billedNextOn) }),
      ...fields,
    });

  const pay = (id, day, plan, billedNextOn, fields = {}) =>
    ofPlan('payment_succeeded', day, plan, billedNextOn, {
      order_id: id,
      sale_gross: '100',
      initial_payment: '0',
      ...fields,
    });

  return {
    events,
    alert,
    pay,
    subscribe(id, plan, billedNextOn) {
      ofPlan('created', 0, plan, billedNextOn, {});
      pay(id, 0, plan, billedNextOn, { initial_payment: '1' });
    },
    update: (day, plan, billedNextOn, fields = {}) =>
      ofPlan('updated', day, plan, billedNextOn, { old_status: 'active', ...fields }),
    fail: (id, day, plan) =>
      ofPlan('payment_failed', day, plan, null, { order_id: id, status: 'past_due', attempt_number: '1' }),
    cancel: (day, plan) =>
      ofPlan('cancelled', day, plan, null, { status: 'deleted', cancellation_effective_date: dateOn(day) }),
  };
}
