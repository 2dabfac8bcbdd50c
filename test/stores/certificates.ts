import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const folder = mkdtempSync(join(tmpdir(), 'paddlock-tls-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Writes NAME.pem and NAME.key. Without `altName` it is an authority; with one, `ca` signs it. */
export function certify(name, altName) {
  const request = `req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${name}`;
  const signing = `-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=${altName}`;
  const args = `${request} -keyout ${name}.key -out ${name}.pem ${altName ? signing : ''}`;
  execFileSync('openssl', args.trim().split(' '), { cwd: folder, stdio: 'pipe' });
}

/** A query names a file as `<ca.pem>`. */
export const withPaths = (query) => query.replace(/<(.+?)>/g, (_, file) => join(folder, file));
