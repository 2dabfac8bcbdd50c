export { type ConsoleOptions, consolePlugin } from './console/console-plugin.ts';
export { createContainer, type PaddlockSettings, type ServerOptions, TOKENS } from './container.ts';
export { createServer } from './create-server.ts';
export type { Limits } from './limits.ts';
export { createLogger } from './logger.ts';
export { Metrics } from './metrics.ts';
export { type HttpNotifierOptions, httpNotifier } from './notifier.ts';
export * from './webhooks/index.ts';
