import type { ServerOptions } from '@paddlock/http';
import { type OutputOptions, printProgress } from '../output.ts';
import { type Service, startService } from '../service.ts';
import { loadSettings, type Variables } from '../settings.ts';

export interface DevRun {
  readonly variables: Variables;
  readonly options: OutputOptions;
  readonly generatedToken: string;
  readonly stopped: Promise<unknown>;
}

/** A port that was asked for must be free. The default gives way to any other. */
export async function startOnSomePort(variables: Variables, overrides?: ServerOptions): Promise<Service> {
  const settings = loadSettings(variables);
  try {
    return await startService(settings, overrides);
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    if (variables.PADDLOCK_PORT !== undefined || cause?.code !== 'EADDRINUSE') throw error;
    printProgress(`Port ${settings.PADDLOCK_PORT} is taken, so this run uses a free one.`);
    return startService({ ...settings, PADDLOCK_PORT: 0 }, overrides);
  }
}

/** How to reach the service. A token of the user's own is null here, and is never printed. */
export function wayIn(
  { url, paddlock }: Service,
  token: string | null,
  examplePath: string,
): { url: string; console: string; token: string | null; curl: string; text: string } {
  const curl = `curl -H "Authorization: Bearer ${token ?? '$PADDLOCK_API_TOKEN'}" ${url}${examplePath}`;
  const text = [
    `Console   ${url}/console`,
    `Token     ${token ?? 'your PADDLOCK_API_TOKEN'}`,
    ...paddlock.webhookProviders.map((name) => `Webhooks  ${url}/webhooks/paddle/${name}`),
    '',
    curl,
  ].join('\n');
  return { url, console: `${url}/console`, token, curl, text };
}
