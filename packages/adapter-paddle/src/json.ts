import { PaddlockError } from '@paddlock/domain';

/** Generous, because a buyer writes `custom_data` and must not be able to spoil a sale with it. */
const DEEPEST_NESTING = 10_000;

/** Undefined when the text is not JSON: the parser's own error would quote it. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function refuseDeepNesting(text: string): void {
  // Each level takes two brackets, so an ordinary body is too short to need the scan.
  if (text.length <= 2 * DEEPEST_NESTING) return;
  // Nor does a large order need it, and counting its brackets is far quicker than following its quotes.
  if (countOf('{', text) + countOf('[', text) <= DEEPEST_NESTING) return;
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > DEEPEST_NESTING) {
      throw new PaddlockError('malformed', `The body nests deeper than ${DEEPEST_NESTING} levels`);
    }
  }
}

/** Stops once it is past the limit on nesting. */
function countOf(bracket: string, text: string): number {
  let count = 0;
  let index = text.indexOf(bracket);
  while (index >= 0 && ++count <= DEEPEST_NESTING) index = text.indexOf(bracket, index + 1);
  return count;
}
