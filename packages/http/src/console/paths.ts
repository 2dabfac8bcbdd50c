export const ROOT = '/console';

type Query = Record<string, string | null | undefined>;

export function pathTo(page: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `${ROOT}${page}${given.length === 0 ? '' : `?${new URLSearchParams(given)}`}`;
}

export const orderPath = (id: string, query?: Query): string =>
  pathTo(`/orders/${encodeURIComponent(id)}`, query);
export const subscriptionPath = (id: string): string => pathTo(`/subscriptions/${encodeURIComponent(id)}`);
// In the query, since these can be any text, and a path cannot hold `..`.
export const accountPath = (id: string, query?: Query): string => pathTo('/account', { id, ...query });
export const eventPath = (id: string, query?: Query): string => pathTo('/event', { id, ...query });

/** Where to go after a form, by its own word. Anything but a page of the console gives the overview. */
export function returnPath(given: string, done?: string): string {
  const url = URL.parse(given, 'http://console');
  if (!url?.pathname.startsWith(`${ROOT}/`)) return pathTo('', { done });
  return pathTo(url.pathname.slice(ROOT.length), { ...Object.fromEntries(url.searchParams), done });
}
