/** Standard rates of VAT or GST, rounded up. The US and Canada add tax to a price, so none comes out of one. */
const COUNTRIES_BY_PERCENT = {
  0: 'CA HK US',
  5: 'AE TW',
  9: 'CH LI SG',
  10: 'AU JP KR TH VN',
  15: 'NZ SA ZA',
  16: 'MX',
  17: 'LU',
  18: 'IL IN MT',
  19: 'CL CO CY DE',
  20: 'AT BG FR GB TR UA',
  21: 'BE CZ ES LT LV NL RO',
  22: 'IT SI',
  23: 'IE PL PT SK',
  24: 'EE GR',
  25: 'DK HR NO SE',
};

/** Hungary's, the highest that Paddle charges. */
const HIGHEST_PERCENT = 27;

const PERCENTS = new Map(
  Object.entries(COUNTRIES_BY_PERCENT).flatMap(([percent, countries]) =>
    countries.split(' ').map((country) => [country, Number(percent)] as const),
  ),
);

/** The most tax that a price can include for a buyer in this country. */
export function highestIncludedTaxPercent(country: string): number {
  return PERCENTS.get(country) ?? HIGHEST_PERCENT;
}
