/**
 * For a server. It resolves on the first SIGTERM or SIGINT, and absorbs later ones, since npm and a terminal
 * each send their own.
 */
export function untilSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });
}

/**
 * For a run that can stop cleanly. The first SIGINT or SIGTERM aborts it, and a second of the same ends the
 * process.
 */
export function abortedBySignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  return stop.signal;
}
