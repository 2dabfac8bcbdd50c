import { freePort } from './free-port.mjs';
import { LISTENING, startMariadb } from './mariadb.mjs';
import { findGalera } from './programs.mjs';

/** A member that joins listens a moment before it takes queries. */
const READY_LINES = [LISTENING, 'Synchronized with group'];

/**
 * Starts a throwaway Galera cluster on loopback, and gives its members. Each is as `startMariadb` gives
 * it, and `restart()` joins it to the others again.
 *
 * @param {{ size: number, durable?: boolean }} options
 */
export async function startGalera({ size, durable = false }) {
  const library = findGalera();
  if (!library)
    throw new Error('Galera is not installed (on Debian: apt-get install mariadb-server galera-4)');

  const address = async () => `127.0.0.1:${await freePort()}`;
  const addresses = await Promise.all(Array.from({ length: size }, address));
  const joining = `--wsrep-cluster-address=gcomm://${addresses.join()}`;
  const members = [];
  try {
    for (const own of addresses) {
      const options = `gmcast.listen_addr=tcp://${own};ist.recv_addr=${await address()};gcache.size=32M`;
      const args = [
        '--wsrep-on=ON',
        `--wsrep-provider=${library}`,
        `--wsrep-provider-options=${options}`,
        `--wsrep-node-address=${own}`,
        `--wsrep-node-name=member-${members.length}`,
        `--wsrep-sst-receive-address=${await address()}`,
        '--binlog-format=ROW',
        '--innodb-autoinc-lock-mode=2',
        // A member that joins copies this file.
        '--innodb-log-file-size=16M',
        members.length === 0 ? '--wsrep-cluster-address=gcomm://' : joining,
      ];
      // Started by root, rsync takes a member's data as `nobody`.
      const server = await startMariadb({ durable, unprivileged: true, args, readyLines: READY_LINES });
      // A member that joins has the users of the first.
      const url = new URL(members[0]?.url ?? server.url);
      url.port = new URL(server.url).port;
      members.push({ ...server, url: url.href, restart: () => server.restart([joining]) });
    }
  } catch (error) {
    await Promise.all(members.map(({ stop }) => stop()));
    throw error;
  }
  return members;
}
