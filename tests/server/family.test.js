// Plays every game through the real binary, with a clock, a watcher, a record and an event, and checks its move counts.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { holesAfter, playOn, startGame } from '../support/game.js';
import { runOptimised, startServer } from '../support/server.js';

const clock = { initial_ms: 3_600_000, increment_ms: 1000 };

test('each game is played, watched, listed and recorded to its end', async (t) => {
  const server = await startServer(t, { flags: ['--rate-limit', '0'] });
  const watcher = await arrive(server);
  const { games } = watcher.received[0];
  assert.equal(games[0], 'kalah');
  assert.equal(games.length, 17);

  for (const id of games) {
    const game = await startGame(server, { game: id, clock });
    const { table, south } = game;
    let { position } = await watcher.request('watch', { table });
    for (const sown of await playOn(game)) {
      assert.deepEqual(holesAfter(position, sown.steps), holesAfter(sown.position), id);
      ({ position } = await watcher.next(
        (heard) => heard.type === 'sown' && heard.table === table && heard.ply === sown.ply,
      ));
    }
    const over = await watcher.request('watch', { table });
    assert.equal(over.status, 'over');
    assert.equal((await south.request('list_tables')).mine[0].scored, over.board.stores === 'score');

    const { text } = await south.request('write_record', { table });
    const parts = text.match(/[^]{1,2000}/g);
    let record;
    for (const [part, piece] of parts.entries()) {
      record = await south.request('read_record', { text: piece, part, more: part + 1 < parts.length });
    }
    for (const field of ['game', 'history', 'position', 'result', 'reason'])
      assert.deepEqual(record[field], over[field]);

    const evening = await Evening.create(server, { game: id }, ['Ama', 'Kofi']);
    const { desk } = await evening.host('start_round');
    assert.equal((await watcher.request('watch', { table: desk.meetings[0].table })).game, id);
  }
});

for (const file of ['perft-two-row.json', 'perft-four-row.json', 'perft-more.json']) {
  const path = new URL(`../../../shared/vectors/${file}`, import.meta.url);
  const skip = !existsSync(path) && 'No outside vectors beside this checkout.';
  test(`perft agrees with ${file}`, { skip }, async () => {
    for (const [game, counts] of Object.entries(JSON.parse(readFileSync(path, 'utf8')))) {
      for (const [index, count] of counts.entries()) {
        const { stdout } = await runOptimised('perft', '--game', game, '--depth', `${index + 1}`);
        assert.equal(stdout, `${count}\n`, `${game} at depth ${index + 1}`);
      }
    }
  });
}

test('a record says who is to move even after a resignation, and how each move could go on', async (t) => {
  const client = await arrive(await startServer(t));
  const resigned = await client.request('read_record', { text: '[Termination "Resignation"]\n\n1. C 1-0' });
  assert.deepEqual([resigned.reason, resigned.position.turn], ['resigned', 'north']);
  assert.equal(resigned.previews.map(({ begun }) => begun).join(''), 'abcdef');

  const text = '0-0-2-0-8-1-0-1-0-0-0-0-0-0-0-0-1-0-0-0-8-0-2-1-0-0-0-0-0-0-0-0-20-20-S-h4-h20 moves';
  const { previews } = await client.request('read_record', { game: 'bao-kiswahili', text });
  const { choices } = previews.find(({ begun }) => begun === 'A8');
  assert.deepEqual(
    choices.map(({ kind, move }) => `${kind} ${move}`),
    ['stop A8R', 'safari A8R>'],
  );
});
