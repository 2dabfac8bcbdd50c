import type { FastifyReply } from 'fastify';

/** Calls back once, when the reply has been sent or the client has left. */
export function onRequestEnd({ raw: response }: FastifyReply, callback: () => void): void {
  if (response.socket !== null) {
    response.once('close', callback);
    return;
  }
  // A pipelined reply is still waiting for its turn on the connection, and would not hear it close.
  const { socket } = response.req;
  const end = (): void => {
    response.off('close', end);
    socket.off('close', end);
    callback();
  };
  response.once('close', end);
  socket.setMaxListeners(0).once('close', end);
}
