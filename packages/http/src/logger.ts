import type { Logger } from '@paddlock/domain';
import { type LevelWithSilent, pino } from 'pino';
import { LogFile } from './log-file.ts';

/** JSON lines. Only a reader that is behind delays one. */
export function createLogger(level: LevelWithSilent = 'info', fileDescriptor = 1): Logger {
  return pino({ level, timestamp: isoTimeField(), base: { pid: process.pid } }, new LogFile(fileDescriptor));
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
