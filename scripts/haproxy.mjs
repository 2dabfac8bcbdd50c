import { dirname } from 'node:path';
import { freePort } from './free-port.mjs';
import { findHaproxy, findProgram } from './programs.mjs';
import { serverHome } from './throwaway.mjs';

/**
 * Starts a throwaway HAProxy that deals connections out to those members of a Galera cluster that are
 * in step. Its `url` is the first member's with the proxy's address.
 */
export async function startHaproxy(memberUrls) {
  const program = findHaproxy();
  if (!program) throw new Error('HAProxy is not installed (on Debian: apt-get install haproxy)');

  // Nothing may be run from the memory folder on some systems.
  const home = serverHome('haproxy', { durable: true });
  const url = new URL(memberUrls[0]);
  url.port = await freePort();
  const login = home.write('login.cnf', `[client]\nuser=${url.username}\npassword=${url.password}\n`);
  const check = home.write(
    'is-synced',
    `#!/bin/sh
mariadb --defaults-file=${login} -h "$HAPROXY_SERVER_ADDR" -P "$HAPROXY_SERVER_PORT" \\
  -e "SHOW STATUS LIKE 'wsrep_local_state_comment'" 2>/dev/null | grep -q 'Synced$'
`,
    0o700,
  );
  const servers = memberUrls.map((member, index) => `  server member-${index} ${new URL(member).host}`);
  const configuration = `global
  external-check
  insecure-fork-wanted
  log stderr format raw daemon notice
listen galera
  bind ${url.host}
  mode tcp
  log global
  balance roundrobin
  timeout connect 2s
  timeout client 1h
  timeout server 1h
  option redispatch
  option external-check
  external-check path ${dirname(findProgram('mariadb'))}:/usr/bin:/bin
  external-check command ${check}
  default-server check inter 1s fall 2 rise 1 on-marked-down shutdown-sessions
${servers.join('\n')}
`;
  // Only with a master process does it say when it has started.
  const proxy = home.launch(program, ['-W', '-db', '-f', home.write('haproxy.cfg', configuration)]);

  async function stop() {
    await proxy.kill('SIGTERM');
    await home.remove();
  }

  if (!(await proxy.printed('Loading success'))) {
    await stop();
    throw new Error(`HAProxy did not start:\n${proxy.log()}`);
  }
  return { url: url.href, stop };
}
