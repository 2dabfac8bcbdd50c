import type { Gate, Ticket } from '../gate.ts';
import { LARGEST_WEBHOOK_BYTES } from '../limits.ts';
import { OVERLOADED, Problem, TOO_SLOW, tooLarge } from '../problem.ts';

export const TOO_LARGE = tooLarge(LARGEST_WEBHOOK_BYTES);
const CUT_SHORT = new Problem('malformed', 'The connection ended before the body did');
export const NO_BYTES: Uint8Array = new Uint8Array();

/** Collects a body as it streams in, and gives up as soon as it is too large, too slow or evicted. */
export class Upload {
  private readonly gate: Gate;
  private readonly ticket: Ticket;
  private readonly timer: NodeJS.Timeout;
  private settle: ((result: Uint8Array | Problem) => void) | null;
  private buffer: Uint8Array = NO_BYTES;
  private length = 0;

  constructor(gate: Gate, ticket: Ticket, timeoutMs: number, settle: (result: Uint8Array | Problem) => void) {
    this.gate = gate;
    this.ticket = ticket;
    this.settle = settle;
    this.timer = setTimeout(() => this.finish(TOO_SLOW), timeoutMs);
    ticket.onEvicted = () => this.finish(OVERLOADED);
  }

  /** False once no more is wanted. */
  add(chunk: Uint8Array): boolean {
    if (this.settle === null) return false;
    const length = this.length + chunk.length;
    if (length > LARGEST_WEBHOOK_BYTES) {
      this.finish(TOO_LARGE);
      return false;
    }
    // One growing buffer: a list of chunks would cost a hundred times a body sent byte by byte.
    if (length > this.buffer.length) {
      const size = Math.min(Math.max(length, 2 * this.buffer.length), LARGEST_WEBHOOK_BYTES);
      if (!this.gate.hold(this.ticket, size - this.buffer.length)) return false;
      this.buffer = this.length === 0 ? chunk : Buffer.concat([this.buffer], size);
    }
    if (this.buffer !== chunk || this.length > 0) this.buffer.set(chunk, this.length);
    this.length = length;
    return true;
  }

  addWhole(body: Uint8Array): void {
    this.add(body);
    this.end();
  }

  end(): void {
    const { buffer, length } = this;
    this.finish(length === buffer.length ? buffer : buffer.subarray(0, length));
  }

  cutShort(): void {
    this.finish(CUT_SHORT);
  }

  private finish(result: Uint8Array | Problem): void {
    const { settle } = this;
    if (settle === null) return;
    this.settle = null;
    this.buffer = NO_BYTES;
    clearTimeout(this.timer);
    this.gate.arrived(this.ticket);
    settle(result);
  }
}
