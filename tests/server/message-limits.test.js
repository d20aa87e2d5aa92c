// The limits on the size, depth and rate of messages, each tested at its edge and one past it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive, connect } from '../support/client.js';
import { playOn, startGame } from '../support/game.js';
import { get, openTcp } from '../support/http.js';
import { limit, rate, ratePerAddress } from '../support/limits.js';
import { startServer } from '../support/server.js';

const pingOf = (bytes) => '{"type":"ping"}'.padEnd(bytes);
const answerTo = (client, text) => {
  client.send(text);
  return client.next(({ type }) => type === 'pong' || type === 'error');
};

/** Sends `count` requests without waiting. Gives how many were served and refused, and how long it took. */
async function burst(client, count) {
  const started = performance.now();
  const outcomes = await Promise.allSettled(Array.from({ length: count }, () => client.ask('ping')));
  const answers = outcomes.flatMap(({ value }) => value ?? []);
  return {
    served: answers.filter(({ type }) => type === 'pong').length,
    refused: answers.filter(({ code, reason }) => code === 'rate_limited' && reason === 'messages').length,
    seconds: (performance.now() - started) / 1000,
  };
}

test('message size', async (t) => {
  const server = await startServer(t);
  const client = await arrive(server);
  assert.equal((await answerTo(client, pingOf(limit('request_bytes')))).type, 'pong');
  assert.equal((await answerTo(client, pingOf(limit('message_bytes')))).code, 'bad_request');
  client.send(pingOf(limit('message_bytes') + 1));
  assert.equal(await client.closed(), 1009);
});

test('message size, in fragments', async (t) => {
  const client = await arrive(await startServer(t));
  client.socket.send(pingOf(limit('request_bytes') - 1), { fin: false });
  assert.equal((await answerTo(client, ' ')).type, 'pong');
  client.socket.send(pingOf(limit('message_bytes')), { fin: false });
  client.send(' ');
  assert.equal(await client.closed(), 1009);
});

test('message depth', async (t) => {
  const client = await arrive(await startServer(t));
  const nested = (depth) => `{"type":"ping","x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  assert.equal((await answerTo(client, nested(limit('message_depth') + 1))).code, 'bad_request');
  assert.equal((await answerTo(client, nested(2000))).code, 'bad_request');
  assert.equal((await answerTo(client, nested(limit('message_depth')))).type, 'pong');
});

test('a binary or non-UTF-8 message closes its connection, and no other', async (t) => {
  const server = await startServer(t);
  const [binary, garbled, bystander] = await Promise.all([arrive(server), arrive(server), arrive(server)]);
  binary.socket.send(Buffer.from(pingOf(0)), { binary: true });
  garbled.socket.send(Buffer.from('{"type":"ping","x":"\xc3\x28"}', 'latin1'), { binary: false });
  assert.deepEqual([await binary.closed(), await garbled.closed()], [1003, 1007]);
  assert.equal((await bystander.request('ping')).type, 'pong');
});

// An allowance refills while the test runs, so the upper bounds count the time that it really took.
for (const [perSecond, flags] of [
  [limit('messages_per_second'), []],
  [1, ['--rate-limit', '1']],
]) {
  test(`at ${perSecond} a second, two seconds' worth of messages may come at once`, async (t) => {
    const client = await connect(await startServer(t, { flags }));
    const sent = 2 * perSecond + 300;
    const { served, refused, seconds } = await burst(client, sent);
    assert.ok(served >= 2 * perSecond && served <= (2 + seconds) * perSecond, `${served} in ${seconds} s`);
    assert.equal(refused, sent - served);
  });
}

test('a flood is answered up to a point and then closed, while a game goes on', async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const allowance = rate('refused_messages');

  const pushy = await connect(server);
  const edge = 2 * limit('messages_per_second') + allowance.burst;
  const atEdge = await burst(pushy, edge);
  assert.deepEqual([atEdge.served + atEdge.refused, pushy.closeCode], [edge, null]);

  const flooder = await connect(server);
  const [{ refused, seconds }, moves] = await Promise.all([burst(flooder, 5 * edge), playOn(game, 10)]);
  assert.equal(await flooder.closed(), 1008);
  assert.ok(refused <= allowance.burst + seconds * allowance.perSecond, `${refused} in ${seconds} s`);
  assert.equal(moves.length, 10);
});

test('WebSocket pings are answered up to a point, and a flood of them is dropped', async (t) => {
  const client = await arrive(await startServer(t));
  const allowance = rate('control_frames');
  const started = performance.now();
  let pongs = 0;
  client.socket.on('pong', () => pongs++);
  const ping = () => {
    for (let sent = 0; sent < allowance.burst; sent++) client.socket.ping();
  };

  ping();
  await client.request('ping');
  assert.equal(pongs, allowance.burst);
  ping();
  assert.equal(await client.closed(), 1006);
  assert.ok(pongs <= allowance.burst + ((performance.now() - started) / 1000) * allowance.perSecond, `${pongs} pongs`);
});

test('--rate-limit 0 lifts the rate', async (t) => {
  const client = await arrive(await startServer(t, { flags: ['--rate-limit', '0'] }));
  assert.equal((await burst(client, 1000)).served, 1000);
});

test('HTTP header size', async (t) => {
  const server = await startServer(t);
  const answerToHeaderOf = async (bytes) => {
    const { socket, closed } = await openTcp(server);
    const start = 'GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nCookie: ';
    socket.write(`${start.padEnd(bytes - 4, 'x')}\r\n\r\n`);
    return closed();
  };
  assert.match(await answerToHeaderOf(limit('http_header_bytes')), /^HTTP\/1\.1 200 /);
  assert.match(await answerToHeaderOf(limit('http_header_bytes') + 1), /^HTTP\/1\.1 431 /);
});

test('unknown codes over HTTP run out, and touch neither a game in progress nor the WebSockets', async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const allowance = ratePerAddress('unknown_codes');
  const started = performance.now();
  let answered = 0;
  let answer;
  while ((answer = await get(server, `/api/tables/${codeNumber(answered)}`)).status === 404) {
    answered++;
    assert.ok(answered < 10 * allowance.burst, 'The allowance never ran out');
    assert.ok(answered <= allowance.burst + ((performance.now() - started) / 1000) * allowance.perSecond);
  }
  assert.ok(answered >= allowance.burst, `Only ${answered} were answered`);
  assert.deepEqual([answer.status, JSON.parse(answer.text).reason], [429, 'lookups']);
  assert.equal((await get(server, `/api/tables/${game.table}`)).status, 200);
  const visitor = await arrive(server);
  const lookUp = (_, number) => visitor.ask('watch', { table: codeNumber(number) });
  const answers = await Promise.all(Array.from({ length: rate('unknown_codes_per_connection').burst }, lookUp));
  assert.deepEqual(new Set(answers.map(({ code }) => code)), new Set(['no_such_table']));
  assert.equal((await playOn(game, 2)).length, 2);
});

/** A well-formed code that is as good as certain to be unused. */
function codeNumber(number) {
  return [...String(number).padStart(7, '0')].map((digit) => 'BCDFGHJKMN'[digit]).join('');
}

test('visitors cannot fill the log', async (t) => {
  const started = performance.now();
  const server = await startServer(t);
  await get(server, '/healthz');
  const linesAtStart = server.stderr.split('\n').length;
  const allowance = rate('log_lines');
  for (let visit = 0; visit < 3 * allowance.burst; visit++) {
    await get(server, '/', { headers: { host: `stranger-${visit}.test` } });
    const client = await connect(server);
    client.send(pingOf(limit('message_bytes') + 1));
    await client.closed();
  }
  const lines = server.stderr.split('\n').length - linesAtStart;
  const allowed = allowance.burst + ((performance.now() - started) / 1000) * allowance.perSecond;
  assert.ok(lines <= allowed, `${lines} lines were logged`);
});
