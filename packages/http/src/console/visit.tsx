import type { Paddlock } from '@paddlock/domain';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { render } from 'preact-render-to-string';
import { type Outcome, takeOutcome } from './outcome.ts';
import { ROOT } from './paths.ts';
import { actorOf, cookieOptions, visitorOf } from './session.ts';

/** What every page knows of the request that it answers. */
export interface Visit {
  readonly environment: Paddlock['environment'];
  readonly storeName: string;
  readonly actor: string | null;
  readonly csrfToken: string;
  /** The page to come back to after a form. */
  readonly url: string;
  /** What the last form did. */
  readonly outcome: Outcome | null;
}

export type Show = (reply: FastifyReply, page: VNode) => FastifyReply;

/** Adds a page's routes, and those of its forms. */
export type Routes = (app: FastifyInstance, paddlock: Paddlock, show: Show) => void;

const VisitContext = createContext<Visit | null>(null);

export const useVisit = (): Visit => useContext(VisitContext) as Visit;

export function pageShower({ environment, storeName }: Paddlock): Show {
  return (reply, page) => {
    const { request } = reply;
    const visit: Visit = {
      environment,
      storeName,
      actor: actorOf(request),
      csrfToken: reply.generateCsrf({ ...cookieOptions(request), userInfo: visitorOf(request) }),
      url: request.method === 'GET' ? request.url : ROOT,
      outcome: takeOutcome(reply),
    };
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .send(`<!doctype html>${render(<VisitContext.Provider value={visit}>{page}</VisitContext.Provider>)}`);
  };
}
