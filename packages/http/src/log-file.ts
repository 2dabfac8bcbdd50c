import { writeSync } from 'node:fs';

const RETRY_MS = 10;
/** When nobody reads the log, lines are dropped rather than payments held up. */
const LARGEST_BACKLOG_BYTES = 16 * 1024 * 1024;
const LONGEST_WAIT_AT_EXIT_MS = 5000;

const unflushed = new Set<LogFile>();
let exiting = false;

function drainAll(): void {
  exiting = true;
  for (const file of unflushed) file.drain();
}

/**
 * Writes each line at once, from the main thread. pino's own destination either writes in the
 * background, where an exit cuts the write short, or blocks for as long as its reader is behind.
 */
export class LogFile {
  private readonly descriptor: number;
  private lines = '';
  private readonly backlog: Buffer[] = [];
  private backlogBytes = 0;

  constructor(descriptor: number) {
    // Node makes a standard stream's pipe non-blocking when the stream is first used.
    this.descriptor = descriptor === 1 ? (process.stdout.fd ?? 1) : descriptor;
    process.off('exit', drainAll).on('exit', drainAll);
  }

  write(line: string): void {
    this.lines += line;
    if (exiting) this.drain();
    else if (!unflushed.has(this) && !this.flush()) this.flushSoon();
  }

  /** Blocks until all is written, or the reader has had its time. */
  drain(): void {
    const endMs = performance.now() + LONGEST_WAIT_AT_EXIT_MS;
    const never = new Int32Array(new SharedArrayBuffer(4));
    while (!this.flush() && performance.now() < endMs) Atomics.wait(never, 0, 0, 1);
  }

  private flushSoon(): void {
    unflushed.add(this);
    setTimeout(() => {
      unflushed.delete(this);
      if (!this.flush()) this.flushSoon();
    }, RETRY_MS).unref();
  }

  /** False when the reader is behind, and some is left. */
  private flush(): boolean {
    if (this.lines !== '' && this.backlogBytes < LARGEST_BACKLOG_BYTES) {
      const chunk = Buffer.from(this.lines);
      this.backlog.push(chunk);
      this.backlogBytes += chunk.length;
    }
    this.lines = '';
    for (let [chunk] = this.backlog; chunk !== undefined; [chunk] = this.backlog) {
      let doneBytes = chunk.length;
      try {
        doneBytes = writeSync(this.descriptor, chunk);
      } catch (error) {
        // Any other error, such as a closed pipe or a full disk, costs these lines and stops no payment.
        if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return false;
      }
      this.backlogBytes -= doneBytes;
      if (doneBytes === chunk.length) this.backlog.shift();
      else this.backlog[0] = chunk.subarray(doneBytes);
    }
    return true;
  }
}
