import fc from 'fast-check';

/** `HOSTILE_SEED` and `HOSTILE_RUNS` search further than CI does. */
export const SEED = Number(process.env.HOSTILE_SEED ?? 1);
const RUNS = Number(process.env.HOSTILE_RUNS ?? 100);

/** No shrinking: each run changes the service, so a smaller case would meet other books. */
export const SEARCH = { seed: SEED, numRuns: RUNS, endOnFailure: true };
export const SEARCH_TIME = { timeout: 3000 * RUNS };

export const awkwardText = fc.oneof(
  fc.constantFrom(
    ...['', ' ', '\0', '\ud800', '\ufeff', '\r\n', '%', '__proto__', 'constructor', "'; DROP TABLE x; --"],
    ...['0', '-1', '0.001', '1e400', 'NaN', '9007199254740991', '9007199254740993', '0x10', '١٢٣'],
    ...['0000-00-00', '0001-01-01T00:00:00Z', '9999-12-31T23:59:59Z', '9999-12-31T23:59:59-23:59'],
    ...['2027-02-30 25:61:61', '+275760-09-13T00:00:00Z', 'JPY', 'XXX', 'canceled', 'completed', 'refund'],
  ),
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc
    .tuple(fc.constantFrom('9', 'a', '😀', '\0'), fc.constantFrom(127, 128, 129, 255, 256, 1201, 70_000))
    .map(([unit, count]) => unit.repeat(count)),
);

/** Built as text, since JSON.stringify cannot go this deep. */
const deepJson = fc
  .tuple(fc.constantFrom(['[', ']'], ['{"a":', '}']), fc.constantFrom(100, 5000, 20_000, 150_000))
  .map(([[open, close], depth]) => `${open.repeat(depth)}1${close.repeat(depth)}`);

const awkwardJson = fc.oneof(
  { weight: 4, arbitrary: awkwardText.map((text) => JSON.stringify(text)) },
  { weight: 2, arbitrary: fc.constantFrom('null', 'true', '0', '-1', '0.5', '1e400', '9007199254740991') },
  fc.constantFrom(
    '[]',
    '{}',
    '[null]',
    '{"__proto__":{"status":1}}',
    '{"toString":1}',
    `[${'{},'.repeat(30_000)}0]`,
  ),
  fc.json({ maxDepth: 2 }),
  deepJson,
);

const place = fc.noBias(fc.nat(2 ** 24));
const someOf = <Edit>(edit: fc.Arbitrary<Edit>) => fc.array(edit, { minLength: 1, maxLength: 3 });

/** Each replaces one value somewhere in a document, or with no `json` removes it. */
export const jsonEdits = someOf(fc.record({ place, json: fc.option(awkwardJson, { freq: 6 }) }));

export function editJson(document: object, edits: readonly { place: number; json: string | null }[]): string {
  const copy = structuredClone(document);
  for (const [index, { place, json }] of edits.entries()) {
    const slots = slotsOf(copy);
    const [holder, key] = slots[place % slots.length] ?? [copy, 'extra'];
    holder[key] = json === null ? undefined : `<edit ${index}>`;
  }
  return JSON.stringify(copy).replace(/"<edit (\d)>"/g, (_, index) => edits[index].json);
}

function slotsOf(holder: unknown): [object, string][] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]) => [[holder, key], ...slotsOf(value)]);
}

export const formEdits = someOf(
  fc.record({ place, text: fc.option(fc.oneof({ weight: 5, arbitrary: awkwardText }, awkwardJson)) }),
);

export function editForm(fields: object, edits: readonly { place: number; text: string | null }[]) {
  const copy: Record<string, string> = { ...fields };
  const names = Object.keys(copy);
  for (const { place, text } of edits) {
    if (text === null) delete copy[names[place % names.length]];
    else copy[names[place % names.length]] = text.toWellFormed();
  }
  return copy;
}

const noise = fc.uint8Array({ minLength: 1, maxLength: 16 });

export const byteDamage = fc.oneof(
  fc.record({ kind: fc.constant('truncate'), place }),
  fc.record({ kind: fc.constant('overwrite'), place, bytes: noise }),
  fc.record({ kind: fc.constant('insert'), place, bytes: fc.oneof(noise, deepJson) }),
  fc.record({ kind: fc.constant('replace'), bytes: fc.oneof(noise, awkwardJson) }),
  fc.record({
    kind: fc.constant('inflate'),
    filler: fc.constantFrom(' ', '[', '&a=', '%', '\\'),
    share: fc.constantFrom(0.99, 1, 1.0001, 3),
  }),
);

/** `inflate` fills the body up to a share of the route's limit. */
export function damageBytes(text: string, damage, limitBytes: number): Buffer {
  const whole = Buffer.from(text);
  const at = damage.place % whole.length;
  const bytes = Buffer.from(damage.bytes ?? []);
  switch (damage.kind) {
    case 'truncate':
      return whole.subarray(0, at);
    case 'overwrite':
      return Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + bytes.length)]);
    case 'insert':
      return Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at)]);
    case 'replace':
      return bytes;
    default:
      return Buffer.alloc(Math.ceil(limitBytes * damage.share), damage.filler).fill(whole, 0, whole.length);
  }
}

/** A declared length can be refused unread; a chunked body has to be counted as it comes. */
export const framing = fc.constantFrom({}, { 'transfer-encoding': 'chunked' });
