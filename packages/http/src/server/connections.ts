import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Server, Socket } from 'node:net';

/**
 * Past the limit, closes the connection that has been idle longest. Node's own `maxConnections`
 * refuses the newcomer instead, which would let silent clients keep Paddle out.
 */
export function capConnections(server: Server, mostConnections: number): void {
  const requestsBySocket = new Map<Socket, number>();
  const idle = new Set<Socket>();

  function forget(socket: Socket): void {
    requestsBySocket.delete(socket);
    idle.delete(socket);
  }

  function count(socket: Socket, change: number): void {
    const before = requestsBySocket.get(socket);
    if (before === undefined) return;
    requestsBySocket.set(socket, before + change);
    if (before + change === 0) idle.add(socket);
    else idle.delete(socket);
  }

  server.on('connection', (socket) => {
    requestsBySocket.set(socket, 0);
    idle.add(socket);
    socket.on('close', () => forget(socket));
    if (requestsBySocket.size <= mostConnections) return;
    const [longestIdle = socket] = idle;
    forget(longestIdle);
    longestIdle.destroy();
  });

  server.on('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    count(socket, 1);
    response.on('finish', () => count(socket, -1));
  });
}
