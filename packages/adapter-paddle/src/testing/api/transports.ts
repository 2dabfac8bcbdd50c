import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { type Pages, visit } from '../site/pages.ts';
import type { FrontDoor } from './front-door.ts';

/** The two ways to reach the API: a `fetch` that stays in the process, and a loopback server. */
export class Transports {
  /** Never resolves in DNS, so a client that misses the fake's `fetch` reaches nobody. */
  static readonly OFFLINE_URL = 'https://paddle.invalid';
  url = Transports.OFFLINE_URL;
  readonly #door: FrontDoor;
  readonly #openCalls = new Set<() => void>();
  #server: Server | undefined;

  constructor(door: FrontDoor) {
    this.#door = door;
  }

  readonly fetch: typeof fetch = async (input, init) => {
    const request = new Request(input, init);
    // The caller's own signal: a Request's copy stops following it once the Request is collected.
    const signal = init?.signal ?? request.signal;
    const body = await request.text();
    signal.throwIfAborted();
    let release = (): void => {};
    return new Promise<Response>((resolve, reject) => {
      const abort = (): void => reject(signal.reason);
      const disconnect = (): void =>
        reject(new TypeError('fetch failed', { cause: new Error('other side closed') }));
      signal.addEventListener('abort', abort);
      this.#openCalls.add(disconnect);
      release = () => {
        signal.removeEventListener('abort', abort);
        this.#openCalls.delete(disconnect);
      };
      const authorization = request.headers.get('authorization');
      this.#door
        .handle({ method: request.method, url: new URL(request.url), authorization, text: body })
        .then((outcome) => {
          if (outcome === 'disconnect') disconnect();
          else if (outcome !== 'hang') resolve(new Response(outcome.text, outcome));
        }, reject);
    }).finally(() => release());
  };

  async listen(port: number, pages: Pages): Promise<string> {
    if (this.#server !== undefined) return this.url;
    const server = createServer(async (request, response) => {
      try {
        const { authorization = null, 'content-type': contentType = '' } = request.headers;
        const asked = {
          method: request.method ?? 'GET',
          url: new URL(this.url + request.url),
          text: await text(request),
        };
        const outcome =
          (await visit(pages, { ...asked, contentType })) ??
          (await this.#door.handle({ ...asked, authorization }));
        if (outcome === 'disconnect') response.destroy();
        else if (outcome !== 'hang') response.writeHead(outcome.status, outcome.headers).end(outcome.text);
      } catch {
        // The caller died in mid-request, which crash tests do on purpose.
        response.destroy();
      }
    });
    await once(server.listen(port, '127.0.0.1'), 'listening');
    this.#server = server;
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return this.url;
  }

  async close(): Promise<void> {
    for (const disconnect of this.#openCalls) disconnect();
    const server = this.#server;
    if (server === undefined) return;
    this.#server = undefined;
    this.url = Transports.OFFLINE_URL;
    server.close().closeAllConnections();
    await once(server, 'close');
  }
}
