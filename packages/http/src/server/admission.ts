import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Gate } from '../gate.ts';
import { LARGEST_API_BODY_BYTES } from '../limits.ts';
import { OVERLOADED, tooLarge } from '../problem.ts';
import { refuse } from './errors.ts';
import { onRequestEnd } from './request-end.ts';

/** Sheds a scope's requests, before their bodies are read, when their gate is full. */
export function admitThrough(scope: FastifyInstance, gateFor: (request: FastifyRequest) => Gate): void {
  const onArrival = new WeakMap<FastifyRequest, () => void>();

  scope.addHook('onRequest', (request, reply, done) => {
    const { 'content-length': declared = 0, 'transfer-encoding': chunked } = request.headers;
    const bodyBytes = chunked ? LARGEST_API_BODY_BYTES : Number(declared);
    if (bodyBytes > LARGEST_API_BODY_BYTES) return refuse(reply, tooLarge(LARGEST_API_BODY_BYTES));
    const gate = gateFor(request);
    const ticket = gate.enter();
    if (ticket === null || !gate.hold(ticket, bodyBytes)) return refuse(reply, OVERLOADED);
    ticket.onEvicted = () => refuse(reply, OVERLOADED);
    onArrival.set(request, () => gate.arrived(ticket));
    onRequestEnd(reply, () => gate.leave(ticket));
    done();
  });

  scope.addHook('preValidation', (request, _reply, done) => {
    onArrival.get(request)?.();
    done();
  });
}
