import { PaddlockError } from '@paddlock/domain';

export interface UrlForm {
  readonly database: string;
  readonly protocols: readonly string[];
  readonly example: string;
}

/** Checks the URL of a database on a server. No message repeats the URL: it holds a password. */
export function serverUrl(text: string, { database, protocols, example }: UrlForm): URL {
  const url = URL.parse(text.trim());
  if (!url || !protocols.includes(url.protocol) || cutsPassword(url) || !decodes(url)) {
    throw new PaddlockError(
      'invalid',
      `The ${database} URL must look like ${example}, with any # / ? @ or % in the password percent-encoded.`,
    );
  }
  if (url.pathname.length <= 1) {
    throw new PaddlockError(
      'invalid',
      `The ${database} URL names no database. It must look like ${example}.`,
    );
  }
  return url;
}

const DEFAULT_POOL_SIZE = 10;

export function poolSizeIn(url: URL, parameter: string, { database }: UrlForm): number {
  const size = Number(url.searchParams.get(parameter) ?? DEFAULT_POOL_SIZE);
  if (!Number.isInteger(size) || size < 1) {
    throw new PaddlockError('invalid', `The ${database} URL's ${parameter} must be a whole number above 0.`);
  }
  return size;
}

/** After a bare # or ? in a password, the rest of it reads as a fragment or as the name of an option. */
function cutsPassword(url: URL): boolean {
  return url.hash !== '' || [...url.searchParams.keys()].some((name) => name.includes('@'));
}

function decodes(url: URL): boolean {
  try {
    for (const part of [url.username, url.password, url.hostname, url.pathname]) decodeURIComponent(part);
    return true;
  } catch {
    return false;
  }
}
