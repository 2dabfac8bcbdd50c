import { scramble } from './random.ts';
import type { Timeline } from './timeline.ts';

const DIGITS = '0123456789abcdefghjkmnpqrstvwxyz';

function base32(value: number, width: number): string {
  let text = '';
  for (let rest = value; text.length < width; rest = Math.floor(rest / 32)) text = DIGITS[rest % 32] + text;
  return text;
}

/** Every id holds the seed and a counter, so ids rise and no two seeds share one. */
export class Ids {
  readonly #timeline: Timeline;
  readonly #seed: number;
  readonly #seedText: string;
  #count = 0;
  #millisecond = -1;
  #stem = '';

  constructor(seed: number, timeline: Timeline) {
    this.#timeline = timeline;
    this.#seed = seed;
    this.#seedText = base32(scramble(seed + 1), 7);
  }

  /** Billing's form: a prefix and 26 characters that begin with the time. */
  billing(prefix: string): string {
    const millisecond = this.#timeline.nowMs();
    if (millisecond !== this.#millisecond) {
      this.#millisecond = millisecond;
      this.#stem = base32(millisecond, 10) + this.#seedText;
    }
    return `${prefix}_${this.#stem}${base32(++this.#count, 9)}`;
  }

  /** Classic's form: decimal digits. */
  classic(): string {
    return `${this.#seed + 1}${String(++this.#count).padStart(9, '0')}`;
  }

  uuid(): string {
    const seed = this.#seed.toString(16).padStart(8, '0');
    return `${seed}-0000-4000-8000-${(++this.#count).toString(16).padStart(12, '0')}`;
  }
}
