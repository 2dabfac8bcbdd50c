import type { Bell } from '../../values/waiting.ts';

/** Who in this process waits for each mutex, so that a release wakes the next at once. Other processes poll. */
export class Waiters {
  private readonly byName = new Map<string, Set<Bell>>();

  /** Returns the function that leaves the queue. */
  join(name: string, bell: Bell): () => void {
    const queue = this.byName.get(name) ?? new Set();
    this.byName.set(name, queue.add(bell));
    return () => {
      if (queue.delete(bell) && queue.size === 0) this.byName.delete(name);
    };
  }

  isFirst(name: string, bell: Bell): boolean {
    const [first] = this.byName.get(name) ?? [];
    return first === bell;
  }

  wakeFirst(name: string): void {
    const [first] = this.byName.get(name) ?? [];
    first?.ring();
  }
}
