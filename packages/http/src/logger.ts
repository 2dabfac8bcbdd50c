import type { Logger } from '@paddlock/domain';
import { destination, type LevelWithSilent, pino, stdTimeFunctions } from 'pino';

const LARGEST_WRITE_BYTES = 64 * 1024;
/** When nobody reads the log, lines are dropped rather than payments held up. */
const LARGEST_BACKLOG_BYTES = 16 * 1024 * 1024;

/** JSON lines. Those logged during a write share the next one, and pino flushes the rest on exit. */
export function createLogger(level: LevelWithSilent = 'info', fileDescriptor = 1): Logger {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, base: { pid: process.pid } },
    destination({
      dest: fileDescriptor,
      sync: false,
      maxWrite: LARGEST_WRITE_BYTES,
      maxLength: LARGEST_BACKLOG_BYTES,
    }),
  );
}
