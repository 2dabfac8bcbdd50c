import type { PaymentGateway, Provider } from '../../ports/provider.ts';
import { PaddlockError } from '../../values/errors.ts';

/** The providers that this Paddlock was given, by name. */
export class Providers {
  readonly all: readonly Provider[];

  constructor(all: readonly Provider[]) {
    this.all = all;
  }

  named(name: string): Provider {
    const provider = this.all.find((candidate) => candidate.name === name);
    if (provider) return provider;
    throw new PaddlockError('not_configured', `No provider named ${JSON.stringify(name)} is configured`);
  }

  findGateway(providerName: string | null): PaymentGateway | undefined {
    return this.all.find(({ name }) => name === providerName)?.gateway;
  }

  gateway(providerName: string | null): PaymentGateway {
    const gateway = this.findGateway(providerName);
    if (gateway) return gateway;
    throw new PaddlockError(
      'not_configured',
      `This needs API credentials for Paddle ${providerName}, and none are configured`,
    );
  }
}
