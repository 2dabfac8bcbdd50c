import type { Clock } from '@paddlock/domain';
import { instantAt } from '@paddlock/domain/ports';

export type Counts = Record<string, number>;

/** A running FNV-1a hash of all that happened and when, and a count of what is worth counting. */
export class Trace {
  readonly counts: Counts = {};
  private state = 0x811c9dc5;
  private readonly clock: Clock;
  private readonly print: ((line: string) => void) | undefined;

  constructor(clock: Clock, print?: (line: string) => void) {
    this.clock = clock;
    this.print = print;
  }

  get hash(): string {
    return (this.state >>> 0).toString(16).padStart(8, '0');
  }

  note(what: string, detail = ''): void {
    this.state = mix(mix(this.state ^ this.clock.now(), what), detail);
    this.print?.(`${instantAt(this.clock.now())} ${what} ${detail}`);
  }

  count(what: string, detail?: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
    this.note(what, detail);
  }
}

function mix(state: number, text: string): number {
  let mixed = state;
  for (let at = 0; at < text.length; at++) mixed = Math.imul(mixed ^ text.charCodeAt(at), 0x01000193);
  return mixed;
}

export function addCounts(total: Counts, more: Counts): void {
  for (const [name, count] of Object.entries(more)) total[name] = (total[name] ?? 0) + count;
}
