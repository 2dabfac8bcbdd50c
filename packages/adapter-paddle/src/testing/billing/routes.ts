export interface Answer {
  readonly status?: number;
  readonly data: unknown;
  readonly pagination?: object;
}

export interface RouteRequest {
  /** The id in the path. */
  readonly id: string;
  readonly url: URL;
  readonly body: unknown;
}

export type Routes = Record<string, (request: RouteRequest) => Answer>;

export function includes(url: URL, name: string): boolean {
  return url.searchParams.get('include')?.split(',').includes(name) ?? false;
}
