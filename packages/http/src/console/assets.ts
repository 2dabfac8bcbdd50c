import { hash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { pathTo } from './paths.ts';
import { STYLE } from './style.ts';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="#3b55d9"/>
<path d="M11.5 15v-3a4.5 4.5 0 0 1 9 0v3" fill="none" stroke="#fff" stroke-width="2.4"/>
<rect x="8" y="14" width="16" height="11.5" rx="2.5" fill="#fff"/>
<path d="m12.8 19.8 2.3 2.3 4.2-4.4" fill="none" stroke="#3b55d9" stroke-width="2" stroke-linecap="round"/>
</svg>`;

const version = hash('sha256', STYLE + ICON, 'hex').slice(0, 10);
export const STYLE_PATH = pathTo('/style.css', { version });
export const ICON_PATH = pathTo('/icon.svg', { version });

export function assetRoutes(app: FastifyInstance): void {
  for (const [path, type, content] of [
    ['/style.css', 'text/css; charset=utf-8', STYLE],
    ['/icon.svg', 'image/svg+xml', ICON],
  ] as const) {
    app.get(path, (_request, reply) =>
      reply.type(type).header('cache-control', 'max-age=86400').send(content),
    );
  }
}
