/** The part of pino that Paddlock uses. */
export interface Logger {
  debug(fields: object, message: string): void;
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

const discard = (): void => {};

/** Without a logger, trouble still reaches the console: a failing handler must not be silent. */
export const consoleLogger: Logger = {
  debug: discard,
  info: discard,
  warn: (fields, message) => console.warn('paddlock: %s', message, fields),
  error: (fields, message) => console.error('paddlock: %s', message, fields),
};

export const silentLogger: Logger = { debug: discard, info: discard, warn: discard, error: discard };
