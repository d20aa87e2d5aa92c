// The moves of a position away from a table, and the choices within them. There is no `preview` here, so the server plays
// every move out, and a choice is found where two of them part ways.
import { framesOf, holesAfter, sownBy } from '../board/stones.js';

/**
 * @import { GameRecord } from '../record/read.js'
 * @import { Choice, Step } from '../types.js'
 * @typedef {(moves: string[]) => Promise<GameRecord | null>} Reader Plays these moves from one position.
 * @typedef {Pick<Choice, 'kind' | 'pit'> & {options: GameRecord[]}} Branch
 */

/** @param {GameRecord} record */
export const lastMove = ({ history }) => history[history.length - 1];

/**
 * A record for each whole move that may follow `played`. One that takes further pits is not whole until they are named.
 * @type {(read: Reader, played: string[]) => Promise<GameRecord[]>}
 */
export async function optionsAfter(read, played) {
  const legal = (await read(played))?.legal ?? [];
  const records = await Promise.all(legal.map((move) => read([...played, move])));
  return records.flatMap((record) => record ?? []);
}

/**
 * The steps that several moves from one pit share, and the choice that comes next.
 * @type {(options: GameRecord[]) => {steps: Step[], branches: Branch[]}}
 */
export function forkAmong(options) {
  const all = options.map((option) => lastMove(option).steps);
  /** @param {number} index */
  const differAt = (index) => new Set(all.map((steps) => JSON.stringify(steps[index]))).size > 1;
  const shared = [...all[0].keys(), all[0].length].findIndex(differAt);
  const steps = all[0].slice(0, shared);
  const mayStop = all.some(({ length }) => length === shared);
  const onwards = mayStop ? 'safari' : steps[shared - 1].kind === 'capture' ? 'kichwa' : 'direction';

  /** @type {Branch[]} */
  const branches = [];
  options.forEach((option, index) => {
    const [next] = sownBy(all[index].slice(shared));
    const pit = next ?? sownBy(steps).pop();
    const known = branches.find((branch) => branch.pit === pit);
    if (known) known.options.push(option);
    else branches.push({ kind: next === undefined ? 'stop' : onwards, pit, options: [option] });
  });
  return { steps, branches };
}

/**
 * If a record's last move chose further pits to take: the steps before that, how many it takes, the pits to choose from,
 * and how to write the move with others.
 * @param {GameRecord} record
 * @param {string} [spared] A pit that may not be taken.
 */
export function takingIn(record, spared) {
  const { move, by, steps: whole } = lastMove(record);
  const [start, ...taken] = move.split('x');
  if (!taken.length) return null;
  const { pits } = record.board;
  const steps = whole.slice(0, -taken.length);
  const [{ holes }] = framesOf(holesAfter(record, record.history.length - 1), steps).slice(-1);
  const among = pits.flatMap(({ name, owner }, pit) =>
    owner !== by && holes[pit].length && name !== spared ? pit : [],
  );
  if (among.length === taken.length) return null;
  return {
    steps,
    count: taken.length,
    among,
    /** @param {number[]} picks */
    moveWith: (picks) => [start, ...picks.map((pit) => pits[pit].name)].join('x'),
  };
}
