import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import {
  createPaddlock,
  type Paddlock,
  type PaddlockOptions,
  type Provider,
  type Store,
} from '@paddlock/domain';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { readPlans } from './plans-file.ts';
import { namingSettings, type Settings } from './settings.ts';

/** Where a database's URL came from, for the message if it is wrong. */
export type UrlSource = 'PADDLOCK_DATABASE_URL' | '--to';

/** Loads only the driver that the URL names. Nothing connects until the store is used. */
export async function storeAt(url: string, source: UrlSource = 'PADDLOCK_DATABASE_URL'): Promise<Store> {
  if (url === 'memory:') return (await import('@paddlock/adapter-memory')).memoryStore();
  if (url.startsWith('sqlite:')) {
    const { sqliteStore } = await import('@paddlock/adapter-sqlite');
    const path = url.replace(/^sqlite:(\/\/)?/, '');
    return namingSettings({ sqliteStore: source }, () => sqliteStore(path));
  }
  if (url.startsWith('postgres')) {
    const { postgresStore } = await import('@paddlock/adapter-postgres');
    return namingSettings({ 'The PostgreSQL URL': source }, () => postgresStore(url));
  }
  const { mysqlStore } = await import('@paddlock/adapter-mysql');
  return namingSettings({ 'The MySQL URL': source }, () => mysqlStore(url));
}

/** Always both. One with no secret has no route, and one with no credentials has no gateway. */
function providersFrom(settings: Settings): Provider[] {
  const common = { environment: settings.PADDLE_ENVIRONMENT, accountField: settings.PADDLOCK_ACCOUNT_FIELD };
  return [
    namingSettings(
      { webhookSecrets: 'PADDLE_WEBHOOK_SECRET', apiKey: 'PADDLE_API_KEY', apiUrl: 'PADDLE_API_URL' },
      () =>
        paddleBilling({
          ...common,
          webhookSecrets: settings.PADDLE_WEBHOOK_SECRET,
          apiKey: settings.PADDLE_API_KEY,
          apiUrl: settings.PADDLE_API_URL,
        }),
    ),
    namingSettings(
      {
        publicKey: 'PADDLE_CLASSIC_PUBLIC_KEY',
        vendorId: 'PADDLE_CLASSIC_VENDOR_ID',
        authCode: 'PADDLE_CLASSIC_AUTH_CODE',
        apiUrl: 'PADDLE_CLASSIC_API_URL',
      },
      () =>
        paddleClassic({
          ...common,
          publicKey: settings.PADDLE_CLASSIC_PUBLIC_KEY,
          vendorId: settings.PADDLE_CLASSIC_VENDOR_ID,
          authCode: settings.PADDLE_CLASSIC_AUTH_CODE,
          apiUrl: settings.PADDLE_CLASSIC_API_URL,
        }),
    ),
  ];
}

export async function paddlockOptionsFrom(settings: Settings): Promise<PaddlockOptions> {
  return {
    providers: providersFrom(settings),
    plans: settings.PADDLOCK_PLANS === undefined ? undefined : readPlans(settings.PADDLOCK_PLANS),
    store: await storeAt(settings.PADDLOCK_DATABASE_URL),
    storeName: settings.PADDLOCK_STORE,
    products: settings.PADDLOCK_PRODUCTS,
    notifyFrom: settings.PADDLOCK_NOTIFY_FROM,
    environment: settings.PADDLE_ENVIRONMENT,
    graceMs: Math.round(settings.PADDLOCK_GRACE_DAYS * DAY_MS),
    reconcileEveryMs: Math.round(settings.PADDLOCK_RECONCILE_MINUTES * MINUTE_MS),
    failedBodyMs: Math.round(settings.PADDLOCK_FAILED_BODY_DAYS * DAY_MS),
    slackMs: Math.round(settings.PADDLOCK_SLACK_HOURS * HOUR_MS),
  };
}

/** Runs a one-off command's work, and closes the store after it. Warnings go to standard error. */
export async function withPaddlock<Result>(
  settings: Settings,
  work: (paddlock: Paddlock, options: PaddlockOptions) => Promise<Result>,
): Promise<Result> {
  const options = await paddlockOptionsFrom(settings);
  const paddlock = createPaddlock(options);
  try {
    return await work(paddlock, options);
  } finally {
    await paddlock.close();
  }
}
