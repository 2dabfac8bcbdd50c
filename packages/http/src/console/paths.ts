export const ROOT = '/console';

export type Query = Record<string, string | null | undefined>;

export function pathTo(page: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `${ROOT}${page}${given.length === 0 ? '' : `?${new URLSearchParams(given)}`}`;
}

export const orderPath = (id: string): string => pathTo(`/orders/${encodeURIComponent(id)}`);
export const subscriptionPath = (id: string): string => pathTo(`/subscriptions/${encodeURIComponent(id)}`);
// In the query, since these can be any text, and a path cannot hold `..`.
export const accountPath = (id: string): string => pathTo('/account', { id });
export const eventPath = (id: string): string => pathTo('/event', { id });
export const searchPath = (q: string): string => pathTo('/search', { q });

/** Where to go after a form, by its own word. Anything but a page of the console gives the overview. */
export function returnPath(given: string, query: Query = {}): string {
  const url = URL.parse(given, 'http://console');
  if (!url?.pathname.startsWith(`${ROOT}/`)) return pathTo('');
  return pathTo(url.pathname.slice(ROOT.length), { ...Object.fromEntries(url.searchParams), ...query });
}
