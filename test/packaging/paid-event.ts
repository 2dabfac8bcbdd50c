/** A Billing `transaction.paid` for one one-time item, written out so that it owes nothing to the product. */
export function paidEvent({ priceId, quantity, unitAmount, tax, customData }) {
  const now = new Date().toISOString();
  const subtotal = unitAmount * quantity;
  const total = String(subtotal + tax);
  const totals = { subtotal: String(subtotal), discount: '0', tax: String(tax), total };
  const product = { id: 'pro_01packaging000000000000000', name: 'Editor' };
  const price = {
    id: priceId,
    product_id: product.id,
    billing_cycle: null,
    trial_period: null,
    tax_mode: 'external',
    unit_price: { amount: String(unitAmount), currency_code: 'USD' },
    unit_price_overrides: [],
  };
  return {
    event_id: 'evt_01packaging000000000000000',
    event_type: 'transaction.paid',
    occurred_at: now,
    notification_id: 'ntf_01packaging000000000000000',
    data: {
      id: 'txn_01packaging000000000000000',
      status: 'paid',
      origin: 'web',
      collection_mode: 'automatic',
      customer_id: 'ctm_01packaging000000000000000',
      custom_data: customData,
      currency_code: 'USD',
      subscription_id: null,
      billing_period: null,
      discount_id: null,
      invoice_id: null,
      invoice_number: null,
      created_at: now,
      updated_at: now,
      billed_at: now,
      items: [{ price, quantity, proration: null }],
      details: {
        totals: {
          ...totals,
          credit: '0',
          credit_to_balance: '0',
          balance: '0',
          grand_total: total,
          fee: null,
          earnings: null,
          currency_code: 'USD',
        },
        payout_totals: null,
        line_items: [
          { id: 'txnitm_01packaging000000000000000', price_id: priceId, quantity, totals, product },
        ],
      },
      payments: [{ amount: total, status: 'captured', created_at: now, captured_at: now }],
    },
  };
}
