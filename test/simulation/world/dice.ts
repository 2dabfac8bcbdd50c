import { seededRandom } from '../../../packages/adapter-paddle/src/testing/random.ts';

/** The fake Paddle draws on the lower numbers. */
const PURPOSE = 100;

export class Dice {
  readonly fraction: () => number;

  constructor(seed: number) {
    this.fraction = seededRandom(seed, PURPOSE);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  whole(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  /** Each order of magnitude is as likely as the next, so that near misses and long gaps both happen. */
  scale(least: number, most: number): number {
    return least * (most / least) ** this.fraction();
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.whole(0, values.length - 1)];
  }
}
