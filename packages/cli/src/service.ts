import type { AddressInfo } from 'node:net';
import { type Logger, type Paddlock, PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import {
  createContainer,
  createLogger,
  createServer,
  httpNotifier,
  type ServerOptions,
  TOKENS,
} from '@paddlock/http';
import { namingSettings, type Settings } from './settings.ts';
import { paddlockOptionsFrom } from './wiring.ts';

export interface Service {
  readonly url: string;
  readonly paddlock: Paddlock;
  readonly logger: Logger;
  /** Drains the requests in flight, ends the background work and closes the store. */
  close(): Promise<void>;
}

/** Migrates, listens and starts the background work. */
export async function startService(settings: Settings, overrides: ServerOptions = {}): Promise<Service> {
  const { PADDLOCK_API_TOKEN: apiToken, PADDLOCK_HOST: host, PADDLOCK_PORT: port } = settings;
  if (apiToken === undefined) {
    throw new PaddlockError(
      'invalid',
      'PADDLOCK_API_TOKEN: required, and expected a long random text, as from: openssl rand -hex 32',
    );
  }
  const notifier = notifierFrom(settings);
  const logger = overrides.logger ?? createLogger(settings.PADDLOCK_LOG_LEVEL);
  const container = createContainer({
    ...(await paddlockOptionsFrom(settings)),
    apiToken,
    ...overrides,
    logger,
  });
  const paddlock = container.get(TOKENS.paddlock);
  if (notifier) paddlock.on('*', 'http', notifier);
  const server = await createServer(container);
  try {
    await paddlock.ready();
    await server.ready();
    await server.listen({ host, port }).catch((error: unknown) => {
      throw new PaddlockError(
        'unavailable',
        `Cannot listen on PADDLOCK_HOST and PADDLOCK_PORT: ${messageOf(error)}`,
        { cause: error },
      );
    });
  } catch (error) {
    await server.close();
    throw error;
  }
  paddlock.start();
  const bound = server.server.address() as AddressInfo;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${bound.port}`;
  return { url, paddlock, logger, close: () => server.close() };
}

function notifierFrom({ PADDLOCK_NOTIFY_URL: url, PADDLOCK_NOTIFY_SECRET: secret = '' }: Settings) {
  if (url === undefined) return null;
  return namingSettings({ url: 'PADDLOCK_NOTIFY_URL', secret: 'PADDLOCK_NOTIFY_SECRET' }, () =>
    httpNotifier({ url, secret }),
  );
}
