// Usage: fork relay.mjs DATABASE_URL DELAY_MS. It stands for a network: each answer of the database is
// held for that long. It sends its port, and answers a message with the round trips since the last one.
import { connect, createServer } from 'node:net';

const { hostname, port } = new URL(process.argv[2]);
const delayMs = Number(process.argv[3]);
/** The longest chain so far of requests that each waited for an answer. Those sent together count once. */
let roundTrips = 0;
let reported = 0;

const server = createServer({ noDelay: true }, (client) => {
  const database = connect({ host: hostname, port, noDelay: true });
  let askedAfter = roundTrips;
  const later = (work) => setTimeout(work, delayMs);
  client.on('data', (bytes) => {
    askedAfter = roundTrips;
    database.write(bytes);
  });
  database.on('data', (bytes) => {
    const chain = askedAfter + 1;
    later(() => {
      roundTrips = Math.max(roundTrips, chain);
      client.write(bytes);
    });
  });
  client.on('error', () => {}).on('close', () => database.destroy());
  database.on('error', () => {}).on('close', () => later(() => client.destroy()));
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('message', () => {
  process.send(roundTrips - reported);
  reported = roundTrips;
});
process.on('disconnect', () => process.exit());
