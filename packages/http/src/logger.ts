import type { Logger } from '@paddlock/domain';
import { type DestinationStream, destination, type LevelWithSilent, pino } from 'pino';

const LARGEST_WRITE_BYTES = 256 * 1024;
/** When nobody reads the log, lines are dropped rather than payments held up. */
const LARGEST_BACKLOG_BYTES = 16 * 1024 * 1024;

/** JSON lines, written in the background and flushed on exit. */
export function createLogger(level: LevelWithSilent = 'info', fileDescriptor = 1): Logger {
  const file = destination({
    dest: fileDescriptor,
    sync: false,
    maxWrite: LARGEST_WRITE_BYTES,
    maxLength: LARGEST_BACKLOG_BYTES,
  });
  return pino({ level, timestamp: isoTimeField(), base: { pid: process.pid } }, oncePerTurn(file));
}

/** pino's destination measures its whole buffer on every write, so it gets each turn's lines as one. */
function oncePerTurn(file: DestinationStream): DestinationStream {
  let lines = '';
  function flush(): void {
    process.off('exit', flush);
    file.write(lines);
    lines = '';
  }
  return {
    write(line) {
      if (lines === '') {
        setImmediate(flush);
        // Ahead of pino's own listener, which empties the destination.
        process.prependListener('exit', flush);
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
