const WRAPPING = /[\s\p{Cf}"'`“”‘’]/u;

/** Pasted text without the spaces, quotes and invisible marks that came along at its ends. */
export function unwrapped(text: string): string {
  const characters = [...text];
  const isOwn = (character: string): boolean => !WRAPPING.test(character);
  return characters
    .slice(Math.max(0, characters.findIndex(isOwn)), characters.findLastIndex(isOwn) + 1)
    .join('');
}
