export interface Capacity {
  readonly requests: number;
  readonly bodyBytes: number;
}

/** One request's place inside a gate. */
export interface Ticket {
  bytes: number;
  inside: boolean;
  /** Called when the request loses its place before its body has arrived. */
  onEvicted(): void;
}

/**
 * Bounds the requests in flight and the body bytes that they hold. When it is full, the oldest
 * unfinished upload makes room: an honest body arrives at once, so stalled ones cannot keep it out.
 */
export class Gate {
  private readonly capacity: Capacity;
  private readonly uploading = new Set<Ticket>();
  private requests = 0;
  private bytes = 0;

  constructor(capacity: Capacity) {
    this.capacity = capacity;
  }

  get inFlight(): number {
    return this.requests;
  }

  /** Null when the request must be shed. */
  enter(): Ticket | null {
    if (this.requests >= this.capacity.requests && !this.evictOldest()) return null;
    const ticket = { bytes: 0, inside: true, onEvicted: ignore };
    this.requests += 1;
    this.uploading.add(ticket);
    return ticket;
  }

  /** Accounts for more of a body. False when that cost the request its own place. */
  hold(ticket: Ticket, bytes: number): boolean {
    if (!ticket.inside) return false;
    ticket.bytes += bytes;
    this.bytes += bytes;
    while (this.bytes > this.capacity.bodyBytes && this.evictOldest());
    return ticket.inside;
  }

  /** The body is whole, so the request keeps its place until it leaves. */
  arrived(ticket: Ticket): void {
    this.uploading.delete(ticket);
  }

  leave(ticket: Ticket): void {
    if (!ticket.inside) return;
    ticket.inside = false;
    this.uploading.delete(ticket);
    this.requests -= 1;
    this.bytes -= ticket.bytes;
  }

  private evictOldest(): boolean {
    const [oldest] = this.uploading;
    if (oldest === undefined) return false;
    this.leave(oldest);
    oldest.onEvicted();
    return true;
  }
}

function ignore(): void {}
