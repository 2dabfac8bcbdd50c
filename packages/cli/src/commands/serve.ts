import { EXIT, type ExitCode } from '../output.ts';
import { startService } from '../service.ts';
import { loadSettings, readVariables, unknownSettings } from '../settings.ts';
import { untilSignal } from '../signals.ts';

const SHORTEST_SOUND_TOKEN = 16;

/** Its output is its log, which is JSON with or without `--json`. */
export async function serve(): Promise<ExitCode> {
  const variables = readVariables();
  const settings = loadSettings(variables);
  const { url, paddlock, logger, close } = await startService(settings);
  const stopped = untilSignal();
  const { storeName, environment, webhookProviders } = paddlock;
  logger.info({ url, storeName, environment, webhookProviders }, `Listening on ${url}`);
  for (const setting of unknownSettings(variables)) {
    logger.warn({ setting }, `${setting} has no effect: there is no such setting`);
  }
  if (webhookProviders.length === 0) {
    logger.warn({}, 'There is no webhook route: set PADDLE_WEBHOOK_SECRET or PADDLE_CLASSIC_PUBLIC_KEY');
  }
  if ((settings.PADDLOCK_API_TOKEN ?? '').length < SHORTEST_SOUND_TOKEN) {
    logger.warn({}, 'PADDLOCK_API_TOKEN is short enough to guess. Make one with: openssl rand -hex 32');
  }
  logger.info({ signal: await stopped }, 'Draining');
  await close();
  logger.info({}, 'Stopped');
  return EXIT.ok;
}
