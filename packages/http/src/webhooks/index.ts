// The webhook routes by themselves, for a host that needs neither the server nor its container.

export { webhookHandler } from './fetch-handler.ts';
export { nodeWebhookHandler } from './node-handler.ts';
export type { WebhookOptions } from './receiver.ts';
