/** A pattern that finds the text as a whole word: `ada` is in neither `canada` nor `ada.king@example.com`. */
export function wholeWord(text: string): string {
  const word = '[\\p{L}\\p{N}_]';
  return `(?<!${word}[-.@+]?)${literal(text)}(?![-.@+]?${word})`;
}

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
