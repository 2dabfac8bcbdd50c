import type { Logger } from '@paddlock/domain';
import { type DestinationStream, destination, type LevelWithSilent, pino } from 'pino';

const GATHER_MS = 10;
const LARGEST_WRITE_BYTES = 256 * 1024;
/** When nobody reads the log, lines are dropped rather than payments held up. */
const LARGEST_BACKLOG_BYTES = 16 * 1024 * 1024;

/** JSON lines, written in the background and flushed on exit. */
export function createLogger(level: LevelWithSilent = 'info', fileDescriptor = 1): Logger {
  return pino({ level, timestamp: isoTimeField(), base: { pid: process.pid } }, gathering(fileDescriptor));
}

/** Writes many lines as one: pino's destination measures its whole buffer on every write, and wakes a thread. */
function gathering(dest: number): DestinationStream {
  const file = destination({
    dest,
    sync: false,
    maxWrite: LARGEST_WRITE_BYTES,
    maxLength: LARGEST_BACKLOG_BYTES,
  });
  let lines = '';
  function flush(): void {
    process.off('exit', flushAtExit);
    file.write(lines);
    lines = '';
  }
  // A write in the background would never run. pino's own listener has emptied `file` by now.
  function flushAtExit(): void {
    destination({ dest, sync: true }).write(lines);
  }
  return {
    write(line) {
      if (lines === '') {
        setTimeout(flush, GATHER_MS);
        process.on('exit', flushAtExit);
      }
      lines += line;
    },
  };
}

/** Formats each millisecond once: a commit answers many deliveries within one. */
function isoTimeField(): () => string {
  let formattedMs = 0;
  let field = '';
  return () => {
    const nowMs = Date.now();
    if (nowMs !== formattedMs) {
      formattedMs = nowMs;
      field = `,"time":"${new Date(nowMs).toISOString()}"`;
    }
    return field;
  };
}
