import type { Dice } from './dice.ts';
import type { Trace } from './trace.ts';

/** The highest chance of each fault, at each point where it can strike. */
const HIGHEST_RATES = {
  'duplicate webhook': 0.3,
  'late webhook': 0.3,
  'dropped webhook': 0.1,
  'unreadable webhook': 0.02,
  'row that fails its commit': 0.02,
  'crash before a call': 0.003,
  'crash after a call': 0.003,
  'crash in a handler': 0.02,
  pause: 0.005,
  'lost lock': 1,
  'storage error': 0.03,
  'lost commit reply': 0.1,
  'database goes back in time': 0.3,
  'cache loss': 0.2,
  'Paddle time-out': 0.3,
  'Paddle error': 0.3,
  'lost Paddle reply': 0.3,
  'failing handler': 0.3,
  'hanging handler': 0.02,
};

export type FaultName = keyof typeof HIGHEST_RATES;

export const FAULT_NAMES = Object.keys(HIGHEST_RATES) as FaultName[];

const HEALED_BY_RECONCILING: FaultName[] = ['dropped webhook', 'database goes back in time'];

/** Each seed has its own few faults at its own rates: with all of them always on, one would mask another. */
export class Faults {
  private readonly rates = new Map<FaultName, number>();
  private readonly dice: Dice;
  private readonly trace: Trace;

  constructor(dice: Dice, trace: Trace, eventful: boolean, forced?: FaultName) {
    this.dice = dice;
    this.trace = trace;
    const share = dice.pick(eventful ? [0.2, 0.4, 0.4, 0.9] : [0.2]);
    for (const name of FAULT_NAMES) {
      // Healing it reads every event again, which would double the cost of a large shop.
      if (name !== forced && !eventful && HEALED_BY_RECONCILING.includes(name) && dice.chance(0.75)) continue;
      if (name === forced || dice.chance(share))
        this.rates.set(name, HIGHEST_RATES[name] * dice.scale(0.05, 1));
    }
  }

  strikes(name: FaultName): boolean {
    const rate = this.rates.get(name);
    if (rate === undefined || !this.dice.chance(rate)) return false;
    this.trace.count(name);
    return true;
  }

  stop(): void {
    this.rates.clear();
  }
}
