import { subscribe } from 'node:diagnostics_channel';
import { isRecord } from './values.ts';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** No connection was made, so no byte of the request left. */
export class NotConnected extends Error {}

/** A TLS error has the same code in the handshake as after the request, so only fetch can tell them apart. */
const handshakeErrors = new WeakSet<object>();
subscribe('undici:client:connectError', (message) => {
  if (isRecord(message) && isRecord(message.error)) handshakeErrors.add(message.error);
});

/**
 * The runtime's fetch, which tries a request once. A host's own never throws `NotConnected`: it may
 * retry, and then its last error says nothing of its first try.
 */
export const systemFetch: Fetch = (url, init) =>
  fetch(url, init).catch((error: unknown) => {
    if (!(error instanceof Error && precedesConnection(error.cause))) throw error;
    throw new NotConnected('no connection could be made', { cause: error.cause });
  });

/** By the system call and not the code: `ETIMEDOUT` or `EHOSTUNREACH` can also end an open connection. */
function precedesConnection(cause: unknown): boolean {
  // One error for each address of the host.
  if (cause instanceof AggregateError)
    return cause.errors.length > 0 && cause.errors.every(precedesConnection);
  if (!isRecord(cause)) return false;
  if (handshakeErrors.has(cause)) return true;
  const { syscall, code } = cause;
  return syscall === 'getaddrinfo' || syscall === 'connect' || code === 'UND_ERR_CONNECT_TIMEOUT';
}
