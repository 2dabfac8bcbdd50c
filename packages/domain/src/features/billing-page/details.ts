import type { ProviderDetails } from '../../ports/provider.ts';
import { PaddlockError, ProviderRefusal } from '../../values/errors.ts';
import type { Providers } from '../shared/providers.ts';

export function detailsOf(providers: Providers, name: string | null): ProviderDetails {
  // Throws where the credentials are missing.
  providers.gateway(name);
  const { details } = providers.named(name ?? '');
  if (details) return details;
  throw new PaddlockError('not_configured', `The provider ${name} gives no billing details`);
}

export function lacks(providerName: string | null, feature: string): ProviderRefusal {
  return new ProviderRefusal('not_supported', `Paddle ${providerName} has no ${feature}`);
}
