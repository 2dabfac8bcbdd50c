import { poolSizeIn, serverUrl, sessionSilenceSeconds, type UrlForm } from '@paddlock/adapter-sql/server';
import { PaddlockError } from '@paddlock/domain';
import type { PoolOptions } from 'mysql2';
import { isTlsOption, tlsOptions } from './tls.ts';

export const URL_FORM: UrlForm = {
  database: 'MySQL',
  protocols: ['mysql:', 'mariadb:'],
  example: 'mysql://USER:PASSWORD@HOST:3306/DATABASE',
};
export const IDLE_LIMIT_MS = 60_000;
/** An idle connection is ended this early, before the server would drop it for its silence. */
export const SAFE_SHARE_OF_SILENCE = 0.75;

/** mysql2's options that a URL can spell. It would only warn of any other, and connect without it. */
const PASSED_ON = new Set(
  `allowPublicKeyRetrieval compress connectAttributes connectionLimit connectTimeout debug disableEval
  enableCleartextPlugin enableKeepAlive idleTimeout insecureAuth keepAliveInitialDelay localAddress
  maxAllowedPacket maxIdle maxPreparedStatements password1 password2 password3 pipelining queueLimit
  serverPublicKey socketPath trace waitForConnections
  bigNumberStrings dateStrings decimalNumbers jsonStrings multipleStatements namedPlaceholders nestTables
  noBackslashEscapes rowsAsArray stringifyObjects supportBigNumbers timezone typeCast`.split(/\s+/),
);

/**
 * Every column is binary, so another character set could only spoil text on its way there. A reset
 * would undo the set-up of each connection. The other two are always ours to choose.
 */
const IGNORED = new Set(['charset', 'charsetNumber', 'resetOnRelease', 'flags', 'gracefulEnd']);

/** No message repeats the URL: it holds a password. */
export function poolOptionsFrom(text: string, timeoutMs: number): PoolOptions {
  const url = serverUrl(text, URL_FORM);
  const options = [...url.searchParams];
  const tls = options.filter(([name]) => isTlsOption(name));
  const [unknown] =
    options.find(([name]) => !isTlsOption(name) && !PASSED_ON.has(name) && !IGNORED.has(name)) ?? [];
  if (unknown !== undefined) {
    throw new PaddlockError(
      'invalid',
      `The MySQL URL has an option that Paddlock does not know: ${JSON.stringify(unknown)}. ` +
        "It takes mysql2's options, such as connectionLimit, and for TLS ssl-mode and ssl-ca.",
    );
  }
  const connectionLimit = poolSizeIn(url, 'connectionLimit', URL_FORM);
  url.search = new URLSearchParams({
    // A batch's locks and reads then share one round trip. mysql2 never pipelines a transaction.
    pipelining: 'true',
    connectTimeout: String(timeoutMs),
    // mysql2 ends idle connections only when this is below the limit.
    maxIdle: String(Math.max(connectionLimit - 1, 1)),
    idleTimeout: String(sessionSilenceSeconds(timeoutMs) * 1000 * SAFE_SHARE_OF_SILENCE),
    ...Object.fromEntries(options.filter(([name]) => PASSED_ON.has(name))),
  }).toString();
  return {
    uri: url.href,
    connectionLimit,
    gracefulEnd: true,
    flags: ['-LOCAL_FILES'],
    ...tlsOptions(tls, url),
  };
}
