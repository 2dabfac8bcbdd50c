import type { Clock } from '../../values/time.ts';

/** How often a process asks for a mutex that another has. */
export const POLL_MS = 20;
const TURN_MS = 250;
/** Long enough for every other process to ask once. */
const REST_MS = 30;

interface Turn {
  readonly beganAtMs: number;
  readonly releasedAtMs: number;
}

/**
 * A process that passes a mutex among its own workers leaves no gap for the others, which only poll.
 * So once it has kept one busy for a turn, it stands back for a moment.
 */
export class Turns {
  private readonly clock: Clock;
  /** Those whose mutex has just been released, the longest ago first. */
  private readonly recent = new Map<string, Turn>();

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** How long this process should still leave the mutex to others. */
  restMs(name: string): number {
    const turn = this.current(name);
    if (!turn || turn.releasedAtMs - turn.beganAtMs < TURN_MS) return 0;
    return turn.releasedAtMs + REST_MS - this.clock.now();
  }

  /** Call it before asking for the mutex. Once that is won, call what it returns on release. */
  begin(name: string): () => void {
    const { beganAtMs } = this.current(name) ?? { beganAtMs: this.clock.now() };
    return () => {
      this.recent.delete(name);
      this.recent.set(name, { beganAtMs, releasedAtMs: this.clock.now() });
    };
  }

  private current(name: string): Turn | undefined {
    for (const [each, { releasedAtMs }] of this.recent) {
      const agoMs = this.clock.now() - releasedAtMs;
      if (agoMs >= 0 && agoMs < REST_MS) break;
      this.recent.delete(each);
    }
    return this.recent.get(name);
  }
}
