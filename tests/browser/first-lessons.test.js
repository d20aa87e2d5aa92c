// Checks that each step of each first lesson does what its words say, by having the server play it. No browser is
// needed.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { lessonTasks } from '../../web-client/games/plan.js';
import { connect } from '../support/client.js';
import { startServer } from '../support/server.js';
import { describeRecord } from './support/describe-record.js';
import { kalahExamples } from './support/kalah-examples.js';
import { gameWords as words, PLANS } from './support/plans.js';

const server = await startServer(null, { flags: ['--rate-limit', '0'] });
after(() => server.dispose());
const client = await connect(server);
const { games } = await client.hello();
const stepsOf = (game) => lessonTasks(game, PLANS[game]);
const steps = games.flatMap(stepsOf);

/**
 * What each step's words say happens, as `describeRecord` puts it: after its own line, and then after each other move
 * that it accepts.
 */
const HAPPENS = {
  ...kalahExamples((...outcomes) => outcomes),
  'oware.sow': ['4 from E to c'],
  'oware.capture': ['6 from E to e; take 2 from e; take 2 from d; take 3 from c; stores 21-23'],
  'oware.lap': ['12 from B to C'],
  'oware.feed': ['2 from E to a'],
  'oware.slam': ['2 from F to b; slam_takes_nothing'],
  'oware.challenge': ['4 from E to c; take 2 from c; take 3 from b; take 2 from a; stores 35-13; south by majority'],
  'ouril.single': ['2 from B to D'],
  'ouril.slam': ['2 from F to b; take 3 from b; take 2 from a; slam; again; 3 from D to a; stores 23-20'],
  'bao.sow': ['2 from A3 to A5; 2 from A5 to A7'],
  'bao.capture': ['2 from A2 to A4; take 2 from a5 in at A1 to A2'],
  'bao.ends': ['2 from A5 to A7; take 4 from a2 in at A8 to A5'],
  'bao.takasa': ['2 from A2 to A4; 2 from A4 to A6; 2 from A6 to A8'],
  'bao.challenge': [
    '2 from A2 to A4; take 3 from a5 in at A1 to A3; take 2 from a6 in at A1 to A2; south by front_row_empty',
  ],
  'namua.sow': ['add to A6; 3 from A6 to A3; stores 21-22'],
  'namua.capture': [
    'add to A3; take 2 from a6 in at A1 to A2; stores 19-20',
    'add to A3; take 2 from a6 in at A8 to A7; stores 19-20',
  ],
  'namua.relay': ['add to A3; take 2 from a6 in at A1 to A2; 2 from A2 to A4; stores 19-20'],
  'namua.house': ['add to A8; take 1 from a1 in at A8 to A8; 3 from A8 to A5; stores 19-20'],
  'mtaji.begins': ['2 from A2 to A4; take 2 from a5 in at A1 to A2'],
  'namua.challenge': [
    'add to A3; take 2 from a6 in at A8 to A7; take 3 from a2 in at A8 to A6; stores 12-13; south by front_row_empty',
  ],
  'fuva.sow': ['2 from B3 to B5; 3 from B5 to B8; 3 from B8 to A6'],
  'tsoro.capture': ['2 from A8 to A6; 2 from A6 to A4; take 1 from a5; take 3 from b5; stores 4-0'],
  'fuva.single': ['1 from A4 to A3; take 1 from a6; stores 14-12', '1 from A6 to A5; take 1 from a4; stores 14-12'],
  'tsoro.end': ['2 from A5 to A3; take 1 from a6; take 2 from b6; stores 16-13; south by no_stones'],
  'fuva.challenge': [
    '3 from B4 to B7; 3 from B7 to A7; 3 from A7 to A4; take 2 from a5; take 3 from b5; stores 16-8; south by no_stones',
  ],
  'baia.sow': ['2 from A12 to A10; 2 from A10 to A8'],
  'baia.capture': [
    '1 from A8 to A7; 2 from A7 to A5; take 1 from a9; take 2 from b9; take 2 from a3; take 3 from b2; stores 44-44',
  ],
  'baia.single': ['1 from A3 to A2'],
  'baia.opening': [
    '2 from A3 to A1; take 2 from a13; take 2 from b13; take 1 from a2; take 2 from a7; take 2 from b9; take 2 from b5; take 2 from b2; stores 13-0',
  ],
  'baia.challenge': [
    '2 from A9 to A7; 2 from A7 to A5; take 2 from a9; take 1 from b9; take 1 from a3; take 2 from b3; stores 47-38; south by no_stones',
  ],
  'togyz.sow': ['9 from A to I'],
  'togyz.single': ['1 from E to F'],
  'togyz.even': ['7 from F to c; take 6 from c; stores 66-60'],
  'togyz.tuzdyq': ['6 from H to d; take 3 from d; tuzdyq; d tuzdyq with 0; stores 66-63'],
  'togyz.collect': ['7 from I to f; collect 1 from d; stores 67-60'],
  'bestemshe togyz.sow': ['5 from A to E'],
  'bestemshe togyz.single': ['1 from C to D'],
  'bestemshe togyz.even': ['6 from C to c; take 6 from c; stores 19-13'],
  'bestemshe togyz.atsyrau': ['1 from E to a; take 2 from a; stores 26-24; south by no_move'],
  'mangala.sow': ['4 from E to a; stores 1-0'],
  'mangala.again': ['4 from D to store; again; stores 1-0'],
  'mangala.even': ['4 from F to b; take 4 from b; stores 22-17'],
  'mangala.opposite': ['3 from A to C; take 1 from C; take 6 from d; stores 22-15'],
  'mangala.end': ['1 from F to store; stores 26-22; south by row_empty'],
  'togyz.challenge': ['8 from G to e; take 8 from e; stores 82-39; south by majority'],
  'bestemshe togyz.challenge': ['6 from D to d; take 6 from d; stores 26-4; south by majority'],
  'mangala.challenge': ['1 from F to store; again; 4 from C to F; take 1 from F; take 8 from a; stores 21-11'],
};

/** What a step asks the learner to find, if it is not a capture. Any legal move does where the task is to find one. */
const SOUGHT = {
  'kalah.again': /again/,
  'kalah.challenge': /take 8 from c/,
  'mangala.again': /again/,
  'mangala.challenge': /take 8 from a/,
  'oware.feed': /./,
  'ouril.single': /./,
  'tsoro.end': /south by/,
};
const soughtIn = (name) => SOUGHT[name] ?? (name.endsWith('.challenge') ? /south by/ : /take/);

const readerFor =
  ({ game, position }) =>
  async (moves) => {
    const text = `${position ? `${position} moves` : `[Variant "${game}"]\n\n`} ${moves.join(' ')}`;
    const answer = await client.ask('read_record', { game, text });
    return answer.type === 'record' ? answer : null;
  };
const linesOf = ({ line, also = [] }) => [line, ...also.map((move) => [...line.slice(0, -1), move])];

/** Every way to make this many moves, or fewer where the turn passes. */
async function turnsFrom(read, length, played = []) {
  const turns = [];
  for (const move of (await read(played)).legal) {
    const line = [...played, move];
    const option = await read(line);
    // A move that earns extra takes is not whole until they are named.
    if (!option) continue;
    const goesOn = line.length < length && option.position.turn === 'south';
    turns.push(...(goesOn ? await turnsFrom(read, length, line) : [option]));
  }
  return turns;
}

test('every game has four to six steps, with their words, and a challenge last', () => {
  assert.deepEqual(Object.keys(PLANS).sort(), [...games].sort());
  for (const lesson of games.map(stepsOf)) {
    assert.ok(lesson.length >= 4 && lesson.length <= 6);
    assert.match(lesson.pop().name, /\.challenge$/);
    for (const { name } of lesson) assert.ok(words[`rule.${name}.title`], name);
  }
  const wanted = steps.flatMap(({ name, guided, line }) =>
    ['ask', 'done', !guided && 'hint', line.length > 1 && 'next'].filter(Boolean).map((part) => `try.${name}.${part}`),
  );
  assert.deepEqual(
    wanted.filter((key) => !words[key]),
    [],
  );
  const unused = (key) => key.startsWith('try.') && !steps.some(({ name }) => key.startsWith(`try.${name}.`));
  assert.deepEqual(Object.keys(words).filter(unused), []);
});

test('every step is legal, and does what its words say', async () => {
  for (const step of steps) {
    const records = await Promise.all(linesOf(step).map(readerFor(step)));
    assert.deepEqual(
      records.map((record) => record && describeRecord(record)),
      HAPPENS[`${step.game} ${step.name}`] ?? HAPPENS[step.name],
      `${step.game}: ${step.name}`,
    );
  }
});

test('a learner who finds what a step asks for is never told that it is wrong', async () => {
  for (const step of steps.filter(({ guided }) => !guided)) {
    const read = readerFor(step);
    const turns = [await read(step.line), ...(await turnsFrom(read, step.line.length))];
    const found = turns.filter((record) => soughtIn(step.name).test(describeRecord(record)));
    const lines = new Set(found.map(({ history }) => `${history.map(({ move }) => move)}`));
    assert.deepEqual([...lines].sort(), linesOf(step).map(String).sort(), `${step.game}: ${step.name}`);
  }
});

test('a lesson offers the pits and the choices that a table would', async () => {
  const essentials = ({ move, steps, left, choices }) => ({ move, steps, left, choices });
  for (const { game, position, name } of steps) {
    const { board, previews } = await readerFor({ game, position })([]);
    const { table, starts, legal } = await client.request('create', { game, position, opponent: 'local' });
    const leadOn = previews.flatMap(({ choices }) => choices.filter(({ kind, done }) => !done && kind !== 'take'));
    const pits = board.choices ? starts.map((start) => board.pits[start].name) : legal;
    const expected = [...pits, ...leadOn.map(({ move }) => move)];
    assert.deepEqual(new Set(previews.map(({ begun }) => begun)), new Set(expected), name);
    for (const preview of previews) {
      const atTable = await client.request('preview', { table, move: preview.begun });
      assert.deepEqual(essentials(preview), essentials(atTable), name);
    }
    await client.request('abort', { table });
  }
});
