import { describe, expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';

const HEADER =
  'account,provider,product_id,transaction_id,subscription_id,paid_through,email,quantity,currency,total,paid_at';
const CLEAN = `${HEADER}
zoë,classic,551234,123456789012,,,zoe@example.com,2,EUR,1249.50,2021-03-14
bob,classic,551235,,4455,2099-02-01,bob@example.com,3,,,
cy,billing,pro_1,txn_1,,,,,JPY,1500,2024-01-02
`;

async function booksAfter(csv, options) {
  const { paddlock } = await openShop('memory');
  await paddlock.importCsv(csv, options);
  const orders = (await paddlock.listOrders()).data.map(({ account, items, currency, total, payments }) => [
    account,
    payments[0].transactionId,
    items[0].productId,
    items[0].quantity,
    currency,
    total,
    payments[0].paidAt,
  ]);
  const subscriptions = (await paddlock.listSubscriptions()).data.map(
    ({ account, id, items, paidThrough }) => [
      account,
      id,
      items[0].productId,
      items[0].quantity,
      paidThrough,
    ],
  );
  return [...orders, ...subscriptions].sort();
}

const BOOKS = [
  ['bob', '4455', '551235', 3, '2099-02-01T00:00:00Z'],
  ['cy', 'txn_1', 'pro_1', 1, 'JPY', 1500, '2024-01-02T00:00:00Z'],
  ['zoë', '123456789012', '551234', 2, 'EUR', 124950, '2021-03-14T00:00:00Z'],
];

const semicolons = CLEAN.replaceAll(',', ';');
const withDates = (spelling) => CLEAN.replace(/(\d{4})-(\d\d)-(\d\d)/g, spelling);
const byteByByte = (text) => () => [...Buffer.from(text)].map((byte) => Uint8Array.of(byte));

describe('a file as spreadsheets and databases save it', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      'semicolons and decimal commas': semicolons.replace('1249.50', '1.249,50 €'),
      tabs: CLEAN.replaceAll(',', '\t'),
      'a byte-order mark': `\uFEFF${CLEAN}`,
      'UTF-16': Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
      'a title with commas above semicolons': `sep=;\nSales, by account, 2027\n\n${semicolons}`,
      'empty rows': `${CLEAN.replace('\nbob', '\n\n  \n,,,,\nbob')},,,,,,,,,,\n\n`,
      'mixed line ends, a byte at a time': byteByByte(
        CLEAN.replace('\n', '\r\n').replace('\nbob', '\rbob').trim(),
      ),
      'headers as words': CLEAN.replace(HEADER, ` ${HEADER.toUpperCase().replaceAll('_', ' ')} `),
      'quotes, and spaces after separators': CLEAN.replace(/[^,\n]+/g, '"$&"').replace(/,(?!"p)/g, ', '),
      'a column of notes': CLEAN.replace(/^(?=.)/gm, '"Straße, a ""note""\non two lines",').replace(
        /".*\n.*?",/,
        'note,',
      ),
      'NULL for nothing': CLEAN.replace(/,(?=[,\n])/g, ',NULL'),
      "MySQL's zero date": CLEAN.replace('txn_1,,', 'txn_1,,0000-00-00').replace(
        '3,,,',
        '3,,,0000-00-00 00:00:00',
      ),
      'keywords in another case': CLEAN.replace('billing,pro_1,txn_1', 'Paddle Billing,PRO_1,TXN_1').replace(
        'EUR',
        'eur',
      ),
      'ids formatted as numbers': CLEAN.replace('551234', '"551,234"')
        .replace('4455', '4455.0')
        .replace('551235', '="551235"'),
      'thousands marks': CLEAN.replace('1249.50', '1\u00a0249.5').replace('1500', '"¥1,500"'),
      'day first': withDates('$3/$2/$1'),
      'month first': withDates('$2/$3/$1'),
      points: withDates('$3.$2.$1'),
      'month names': CLEAN.replace('2021-03-14', '14-Mar-21').replace(
        '2024-01-02',
        '"Tue, January 2nd, 2024"',
      ),
      times: CLEAN.replace('2021-03-14', '3/14/2021 12:00 AM')
        .replace('2024-01-02', '2024-01-02T09:00:00+09:00')
        .replace('2099-02-01', '4073587200'),
    }),
  )('gives the same books: %s', async (_, csv) => {
    expect(await booksAfter(csv)).toEqual(BOOKS);
  });

  it('takes the order of day and month from the caller where no date shows it', async () => {
    const csv = `${HEADER}\nbob,classic,551235,,4455,01/02/2099,,3`;

    expect(await booksAfter(csv, { dateOrder: 'day-first' })).toEqual([BOOKS[0]]);
  });
});

describe('a bad file', () => {
  async function refusalOf(csv) {
    const { paddlock } = await openShop('memory');
    const error = await paddlock.importCsv(csv).catch((refusal) => refusal);
    expect(error.code).toBe('invalid');
    expect([(await paddlock.listOrders()).data, (await paddlock.listSubscriptions()).data]).toEqual([[], []]);
    return error.message;
  }

  it.each([
    ['al,classic,1,1.23E+11', 'column transaction_id: "1.23E+11" is an id that a spreadsheet has rounded'],
    ['1.23457E+11,classic,1,9', 'column account: "1.23457E+11" is an id that a spreadsheet has rounded'],
    [
      'al,classic,1,,9,03/04/2099',
      'column paid_through: "03/04/2099" is ambiguous: it could be 2099-04-03 or 2099-03-04',
    ],
    ['al,classic,1,,9,2099-02-30', 'column paid_through: "2099-02-30" is not a date'],
    ['al,classic,1,,9,0000-00-00 00:00:00', 'column paid_through: it is empty'],
    ['1.23E11,classic,1,9', 'column account: "1.23E11" is an id that a spreadsheet has rounded'],
    ['17.0,classic,1,9', 'column account: "17.0" is an id that was formatted as a number'],
    ['"1,017",classic,1,9', 'column account: "1,017" is an id that was formatted as a number'],
    ['Acme\u00a0Inc,classic,1,9', 'column account: it holds a no-break space or an invisible character'],
    ['al\u200b,classic,1,9', 'column account: it holds a no-break space or an invisible character'],
    ['al,classic,1,None,9,2099-01-01', 'column transaction_id: "None" is not an id'],
    ['al,classic,1,0', 'column transaction_id: "0" is not an id'],
    ['al,classic,1,27835-chre93c81118fc7-b3092639c1', "is a checkout's id"],
    ['Total,,,,,,,,,1298.50', 'column provider: it is empty. Remove a line that is no sale'],
    ['al,classic,1,,9,46000', `column paid_through: "46000" is a spreadsheet's count of days`],
    ['al,classic,1,,9', 'column paid_through: it is empty'],
    ['al,classic,1,9,,2099-01-01', 'column paid_through: a one-off sale has no end'],
    ['al,classic,1', 'column transaction_id: it is empty'],
    [',classic,1,9', 'column account: it is empty'],
    ['#N/A,classic,1,9', `column account: "#N/A" is a spreadsheet's error`],
    ['"a\nl",classic,1,9', 'column account: it holds a line break'],
    ['al,stripe,1,9', 'column provider: "stripe" is neither'],
    ['al,billing,pri_1,txn_9', 'column product_id: "pri_1" does not start with pro_'],
    ['al,classic,1,txn_9', `column transaction_id: "txn_9" is Billing's`],
    ['al,classic,1,9,,,al at home', 'column email: it is not an email address'],
    ['al,classic,1,9,,,,0', 'column quantity: "0" is not a whole number above 0'],
    ['al,classic,1,9,,,,1,,49', 'column currency: it is empty'],
    ['al,classic,1,9,,,,1,USD,1.234', 'column total: "1.234" is ambiguous'],
    ['al,classic,1,9,,,,1,JPY,15.5', 'column total: "15.5" is not an amount in JPY'],
    ['al,classic,1,9,,,,1,USD,-49', 'column total: "-49" is not an amount in USD'],
    ['al,classic,1,9,,,,1,USD,49,2099-01-01', 'column paid_at: "2099-01-01" is in the future'],
    ['al,classic,551235,,4455,2098-02-01', 'column account: line 5 has the same sale, with another account'],
    ['cy,billing,pro_1,txn_1,,,,7', 'line 6 has the same sale, with another quantity'],
    ['al,classic,1,9,,,,1,USD,1,249.50,2021-01-01', 'it has more cells than the header'],
    ['"al,classic,1,9', 'a quote is left open'],
  ])('names the line and column of %j', async (row, cause) => {
    const message = await refusalOf(`Sales\r\n\r\n${CLEAN}${row}\n`);

    expect(message).toMatch(/^line 7\b/m);
    expect(message).toContain(cause);
  });

  it.each([
    ['', 'there is no header'],
    ['PK\x03\x04'.repeat(300_000), 'there is no header'],
    [CLEAN.replace('account', 'user'), 'line 1, column account: the header lacks it'],
    [CLEAN.replace('email', 'Account'), 'line 1, column account: the header has this column twice'],
    [Buffer.from(CLEAN, 'latin1'), 'line 2, column account: it is not UTF-8'],
    [`${CLEAN}"${'x\n'.repeat(600_000)}`, 'line 5: the row runs past a million characters'],
    [
      `${withDates('$3/$2/$1')}al,classic,1,,9,12/31/2099`,
      'line 3, column paid_through: "01/02/2099" is ambiguous',
    ],
    [`${HEADER},note\nal,classic,1,9,,,,,,,,"a\nb"\n\nbo,classic,1,x y`, 'line 5, column transaction_id'],
    [`${HEADER}\n${'al,classic\n'.repeat(50)}`, '\nand 80 more'],
  ])('says what is wrong with the whole of it (%#)', async (csv, cause) => {
    expect(await refusalOf(csv)).toContain(cause);
  });

  it('stops when the file is not the one that it checked', async () => {
    const { paddlock } = await openShop('memory');
    const versions = [CLEAN, CLEAN.replace('4455', '4.4E+3')];

    await expect(paddlock.importCsv(() => [versions.shift()])).rejects.toThrow('The file changed');
  });
});

describe('rows that tell of one sale', () => {
  it("make one sale of a basket's products, and keep a subscription's latest period", async () => {
    const { paddlock } = await openShop('memory');
    const csv = `${HEADER}
al,billing,pro_a,txn_1,,,,1,USD,10
al,classic,70,,9,2098-01-01
al,classic,71,,9,2099-01-01
al,billing,pro_b,txn_1,,,,2,USD,20
al,billing,pro_a,txn_1,,,,1,USD,10
al,classic,70,,9,2097-01-01`;

    expect(await paddlock.importCsv(csv)).toMatchObject({ rows: 6, sales: { added: 2 } });
    expect((await paddlock.importCsv(csv)).sales).toMatchObject({ unchanged: 2 });
    const rows = (await paddlock.entitlements('al')).map((each) => [
      each.productId,
      each.quantity,
      each.until,
    ]);
    expect(rows.sort()).toEqual([
      ['71', 1, '2099-01-02T00:00:00.000Z'],
      ['pro_a', 1, null],
      ['pro_b', 2, null],
    ]);
    expect((await paddlock.listOrders()).data).toHaveLength(1);
  });
});
