import { literal, wholeWord } from '../../values/patterns.ts';

/** A number this short is more likely an amount or a date than anyone's id. */
const SHORT_NUMBER = /^\d{1,5}$/;

/**
 * Tells whether text that may be someone else's names the account, or one of these ids of its
 * records. Only whole words count.
 * A short number counts only as the value of one of the `accountFields` of custom data.
 */
export function mentionTest(
  account: string,
  ids: ReadonlySet<string>,
  accountFields: readonly string[],
): (text: string) => boolean {
  const whole = wholeWord(account);
  const patterns = SHORT_NUMBER.test(account)
    ? accountFields.map((field) => `"${literal(field)}"\\s*:\\s*"?${whole}`)
    : [whole];
  const names = patterns.map((pattern) => new RegExp(pattern, 'iu'));
  return (text) =>
    readingsOf(text).some(
      (reading) =>
        names.some((name) => name.test(reading)) ||
        reading.match(/[\w-]+/g)?.some((token) => ids.has(token) && !SHORT_NUMBER.test(token)),
    );
}

/** For the log, which an erasure cannot reach. */
export function withoutName(text: string, account: string): string {
  return SHORT_NUMBER.test(account) ? text : text.replace(new RegExp(wholeWord(account), 'giu'), '[account]');
}

/** A body is JSON, or a form with JSON in its fields, and either may escape part of a name. */
function readingsOf(text: string): string[] {
  const asForm = [...new URLSearchParams(text).values()].join('\n');
  return [text, withoutJsonEscapes(text), asForm, withoutJsonEscapes(asForm)];
}

function withoutJsonEscapes(text: string): string {
  return text.replace(/\\(u[0-9a-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}
