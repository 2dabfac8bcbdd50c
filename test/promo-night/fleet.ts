import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

export const PROCESS_COUNT = 3;

export interface Reply {
  /** 0 when no answer came. */
  readonly status: number;
  readonly body: string;
}

/** A request that has been written to a process in full, and not yet answered. */
export interface Flight {
  readonly node: number;
  readonly isWebhook: boolean;
  readonly reply: Promise<Reply>;
}

interface Outgoing {
  readonly headers: Record<string, string>;
  readonly body?: string;
  readonly signal?: AbortSignal;
}

const NO_ANSWER: Reply = { status: 0, body: '' };

export const isAccepted = ({ status }: Reply): boolean => status >= 200 && status < 300;

/** Three processes behind a round-robin balancer that has no health check. Emits `flight`. */
export class Fleet extends EventEmitter {
  readonly flights = new Set<Flight>();
  /** Ends that no fault caused. */
  readonly crashes: string[] = [];
  readonly #children: ChildProcess[] = [];
  readonly #urls: (string | null)[] = [];
  readonly #agent = new Agent({ keepAlive: true, timeout: 4000 });
  readonly #spawn: () => ChildProcess;
  readonly #killAll = () => this.#children.map((child) => child.kill('SIGKILL'));
  #turn = 0;

  constructor(nodeArguments: readonly string[], options: { cwd: string; env: Record<string, string> }) {
    super();
    this.#spawn = () => spawn(process.execPath, nodeArguments, options);
    process.once('exit', this.#killAll);
  }

  async startAll(): Promise<void> {
    await Promise.all(Array.from({ length: PROCESS_COUNT }, (_, node) => this.start(node)));
  }

  start(node: number): Promise<void> {
    const child = this.#spawn();
    this.#children[node] = child;
    const complaints = text(child.stderr);
    return new Promise((resolve, reject) => {
      const lines = createInterface(child.stdout).on('line', (line) => {
        if (!line.includes('Listening on')) return;
        this.#urls[node] = JSON.parse(line).url;
        lines.close();
        child.stdout.resume();
        resolve();
      });
      child.once('exit', async (code, signal) => {
        this.#urls[node] = null;
        const crash = `Process ${node} ended with ${code ?? signal}: ${await complaints}`;
        if (!child.killed) this.crashes.push(crash);
        reject(new Error(crash));
      });
    });
  }

  async kill(node: number): Promise<void> {
    const child = this.#children[node];
    // Its port is anyone's from now on, so nothing more may be sent there.
    this.#urls[node] = null;
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }

  async stop(): Promise<void> {
    await Promise.all(this.#children.map((_, node) => this.kill(node)));
    process.off('exit', this.#killAll);
    this.#agent.destroy();
  }

  /** Never rejects. */
  send(path: string, { headers, body, signal }: Outgoing): Promise<Reply> {
    const node = this.#turn++ % PROCESS_COUNT;
    const url = this.#urls[node];
    if (!url) return Promise.resolve(NO_ANSWER);
    const method = body === undefined ? 'GET' : 'POST';
    const outgoing = request(url + path, { method, headers, signal, agent: this.#agent });
    const reply = new Promise<Reply>((resolve, reject) => {
      outgoing.on('error', reject).on('response', (response) => {
        text(response).then((answer) => resolve({ status: response.statusCode, body: answer }), reject);
      });
    }).catch(() => NO_ANSWER);
    outgoing.end(body, () => {
      const flight = { node, isWebhook: path.startsWith('/webhooks/'), reply };
      this.flights.add(flight);
      reply.then(() => this.flights.delete(flight));
      this.emit('flight', flight);
    });
    return reply;
  }
}
