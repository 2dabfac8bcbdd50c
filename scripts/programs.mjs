import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first of `names` that is installed, or undefined. */
export function findProgram(...names) {
  // Debian keeps servers in /usr/sbin, which is not on an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () => findProgram('chromium', 'chromium-browser', 'google-chrome');

/** The server and the program that makes its data folder, or undefined unless both are installed. */
export function findMariadb() {
  const server = findProgram('mariadbd');
  const installer = findProgram('mariadb-install-db');
  return server && installer ? { server, installer } : undefined;
}

export const isRoot = process.getuid?.() === 0;
