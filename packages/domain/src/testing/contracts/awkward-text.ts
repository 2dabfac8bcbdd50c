/** Distinct texts that a collation, an escape, a pattern or a C string would merge or mangle. */
const LOOKALIKES = [
  'abc',
  'Abc',
  'abc ',
  ' abc',
  'ab',
  'abc\0',
  'abc\0d',
  'abc\n',
  'a_c',
  'a%',
  'caf\u00e9',
  'cafe\u0301',
  'cafe',
  '😀',
  '😁',
  "o'brien",
  '"quoted"',
  'back\\slash',
  'back\\\\slash',
  'trailing\\',
  '?',
  '1',
  '01',
  '1.0',
  '1e0',
  'null',
  '\ufeffabc',
  '__proto__',
];

/** Exactly `length` characters, nearly all of four bytes, told apart only by the last. */
export function longestText(length: number, last = 'a'): string {
  return '😀'.repeat(length - 1) + last;
}

/** The same on every call, so only one test of a suite can use them as ids. */
export function awkwardKeys(longest: number): string[] {
  return [...LOOKALIKES, longestText(longest, 'a'), longestText(longest, 'b')];
}

export const AWKWARD_TEXT = LOOKALIKES.join('|');

let idsMade = 0;

/** Each sorts before the last, so that a list in id order is not taken for one in stored order. */
export function newId(): string {
  return `id_${999_999_999 - idsMade++}`;
}

export function newIds(count: number): string[] {
  return Array.from({ length: count }, newId);
}

/** More than fit in one statement of many drivers. */
export const LARGE_LIST = 2000;
