import { monthlyTotals, monthlyTotalsCsv, movementsCsv } from '@paddlock/domain';
import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { everything, sell, sellClassic } from '../recovery/trade.ts';
import { receiveEdited } from '../support/seller.ts';
import { runPaddlock } from '../support/service.ts';
import { openShop } from '../support/shop.ts';
import { collect, rawStore } from './trading.ts';

const YEAR = { from: '2027', to: '2027' };

const movements = ({ paddlock }) => collect(paddlock.moneyMovements(YEAR));

/** The header and each row, from the first column that is new since 0.1. */
async function lastColumns({ paddlock }) {
  const lines = (await collect(movementsCsv(paddlock.moneyMovements(YEAR)))).join('').trim().split(/\r?\n/);
  const start = lines[0].split(',').indexOf('account') + 1;
  return lines.map((line) => line.split(',').slice(start).join());
}

async function deliverEdited(shop, { events }, edit) {
  for (const event of events) await receiveEdited(shop, event, ({ data }) => edit(data));
}

const deliverAlerts = (shop, { events }, fields) =>
  shop.deliver(events.map((event) => ({ ...event, payload: () => ({ ...event.payload(), ...fields }) })));

/** A sale of 1,000 yen that is paid out in euros, and its refund a month later. */
async function yenSale(shop) {
  const { billing } = shop.paddle;
  const price = billing.addPrice({ amount: 1100, currency: 'JPY', productId: 'pro_ink' });
  const sale = billing.buy({ items: [price], discount: 100 });
  const inEuros = { currency_code: 'EUR', total: '620', tax: '0', fee: '77', earnings: '543' };
  await deliverEdited(shop, sale, (data) => {
    if (data.status !== 'completed') return;
    data.details.payout_totals = { ...inEuros, grand_total: '620' };
    data.details.line_items[0].product.name = '=Ink';
    Object.assign(data, { discount_id: 'dsc_spring', address: { country_code: 'JP' } });
  });
  shop.clock.advance(31 * DAY_MS);
  await deliverEdited(shop, billing.refund(sale.transactionId), (data) => {
    data.payout_totals = { ...inEuros, retained_fee: '46' };
  });
}

it("ends each row with Billing's payout, product, discount and country", async () => {
  const shop = await openShop('memory');
  await yenSale(shop);
  expect(await lastColumns(shop)).toEqual([
    'payout_currency,payout_amount,payout_tax,payout_fee,payout_earnings,product_id,product_name,discount,discount_code,country,unknown',
    "EUR,6.20,0.00,0.77,5.43,pro_ink,'=Ink,100,dsc_spring,JP,",
    "EUR,-6.20,0.00,-0.31,-5.89,pro_ink,'=Ink,,dsc_spring,JP,",
  ]);
});

it("gives Classic's balance as the payout, and a dispute's without its fee", async () => {
  const shop = await openShop('memory');
  const { classic } = shop.paddle;
  const sale = classic.buy({ productId: classic.products.oneTime.id, country: 'DE', discount: 900 });
  const balance = { balance_gross: '20', balance_tax: '0', balance_fee: '1.25', balance_earnings: '18.75' };
  await deliverAlerts(shop, sale, { balance_currency: 'GBP', ...balance });
  const dispute = { amount: '60', fee_usd: '20', balance_amount: '20', balance_fee: '10' };
  await deliverAlerts(shop, classic.dispute(sale.orderId), { balance_currency: 'GBP', ...dispute });
  expect(await movements(shop)).toMatchObject([
    {
      payout: { currency: 'GBP', amount: 2000, tax: 0, fee: 125, earnings: 1875 },
      discount: null,
      discountCode: 'WELCOME',
      country: 'DE',
    },
    { amount: -4000, payout: { currency: 'GBP', amount: -2000, earnings: -2000 } },
  ]);
});

it('books a sale whose payout cannot be read, and leaves the payout unknown', async () => {
  const shop = await openShop('memory');
  await deliverEdited(shop, sell(shop.paddle), (data) => {
    if (data.details) data.details.payout_totals = { currency_code: 7 };
  });
  await deliverAlerts(shop, sellClassic(shop.paddle), { balance_currency: 'pounds' });
  expect(await movements(shop)).toMatchObject(Array(2).fill({ amount: 4900, payout: null }));
  expect(await monthlyTotals(shop.paddlock.moneyMovements(YEAR))).toMatchObject([
    { rows: 2, rowsWithoutPayout: 2, payoutEarnings: null },
  ]);
});

it('fills in, by an import, the details that 0.1 did not store', async () => {
  const shop = await openShop('memory');
  const { transactionId } = await shop.deliver(sell(shop.paddle));
  await shop.deliver(shop.paddle.billing.refund(transactionId, { amount: 900 }));
  const whole = await movements(shop);
  const store = rawStore(shop);
  const [order] = await everything(store.orders);
  const old = JSON.parse(JSON.stringify(order), (name, value) =>
    /^(payout|discount)$/.test(name) ? undefined : value,
  );
  await store.write({ orders: [{ ...old, version: order.version + 1 }] });
  expect(await movements(shop)).toMatchObject([{ payout: null }, { payout: null }]);

  await shop.paddlock.importHistory({ provider: 'billing' });
  expect(await movements(shop)).toEqual(whole);
});

it('totals by month and currency, and warns of the time that is not known', async () => {
  const shop = await openShop('sqlite');
  await yenSale(shop);
  const [sale, refund] = await movements(shop);
  const csv = monthlyTotalsCsv(await monthlyTotals(shop.paddlock.moneyMovements(YEAR)));
  expect(csv.trim().split(/\r?\n/)).toEqual([
    'month,currency,rows,amount,tax,fee,earnings,credit_used,dispute_fee,payout_earnings,incomplete_rows,rows_without_payout',
    '2027-01,EUR,0,,,,,,,5.43,0,0',
    `2027-01,JPY,1,1000,0,${sale.fee},${sale.earnings},0,,,0,0`,
    '2027-02,EUR,0,,,,,,,-5.89,0,0',
    `2027-02,JPY,1,-1000,0,${refund.fee},${refund.earnings},,,,0,0`,
  ]);

  const env = { PADDLOCK_DATABASE_URL: shop.database.url, PADDLE_ENVIRONMENT: 'sandbox' };
  expect(await runPaddlock(['export', '--summary', '--from', '2020', '--to', '2027'], env)).toMatchObject({
    code: 0,
    stdout: csv,
    stderr: expect.stringMatching(/Warning: .*before 2027-01-01.*paddlock import/),
  });
});
