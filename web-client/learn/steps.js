// The steps of each game's first lesson. Their words are in catalogues/en/learn.js, under `try.NAME`.
import { LESSONS } from '../family/lesson-plans.js';

/**
 * A step with no `moves` of its own takes them, and its position, from the game's rule of the same name, or from the one
 * that it is `shownBy`.
 * @import { Task } from './exercise.js'
 * @typedef {import('../family/lesson-plans.js').Rule & Pick<Task, 'also' | 'spared' | 'guided'> & {shownBy?: string}} Step
 */

/** @type {(name: string, more?: Partial<Step>) => Step} The learner is led to the right pit. */
const follow = (name, more) => ({ name, guided: true, ...more });

/** @type {(name: string, ...also: string[]) => Step} The learner looks for it. */
const find = (name, ...also) => ({ name, also });

/** @type {(name: string, moves: string, position: string) => Step} */
const challenge = (name, moves, position) => ({ name: `${name}.challenge`, moves, position });

/** @param {string} loneStone */
const kalah = (loneStone) => [
  follow('kalah.sow'),
  find('kalah.again'),
  find('kalah.capture', 'A'),
  follow(loneStone),
  follow('kalah.end'),
  challenge('kalah', 'D B', '1-2-0-3-4-2-3-1-8-2-0-4-8-10-S'),
];

const OWARE_CHALLENGE = challenge('oware', 'E', '2-0-5-1-4-1-1-2-1-0-3-0-18-10-S');

/** @type {Record<string, Step[] | undefined>} */
export const FIRST_LESSONS = {
  kalah: kalah('kalah.captureAlone'),
  'kalah-standard': kalah('kalah.noCaptureAlone'),
  oware: [
    follow('oware.sow'),
    find('oware.capture'),
    follow('oware.lap'),
    find('oware.feed'),
    follow('oware.slam'),
    OWARE_CHALLENGE,
  ],
  ouril: [
    follow('oware.sow'),
    find('ouril.single'),
    find('oware.capture'),
    find('oware.feed'),
    follow('ouril.slam'),
    OWARE_CHALLENGE,
  ],
  'bao-kujifunza': [
    follow('bao.sow'),
    find('bao.capture'),
    follow('bao.ends'),
    follow('bao.takasa'),
    challenge('bao', 'A2R', '0-2-0-1-0-0-3-0-0-1-0-1-0-0-1-0-0-0-0-0-3-2-0-0-0-1-2-0-0-2-1-0-0-0-S'),
  ],
  'bao-kiswahili': [
    follow('namua.sow'),
    find('namua.capture', 'A3R'),
    follow('namua.relay'),
    follow('namua.house'),
    { name: 'mtaji.begins', shownBy: 'bao.capture' },
    challenge('namua', 'A3R', '0-0-1-0-0-0-1-0-2-1-3-2-1-2-3-1-0-3-0-0-0-2-0-0-2-3-1-2-3-1-2-2-13-13-S'),
  ],
  'tsoro-fuva': [
    follow('fuva.sow'),
    follow('tsoro.capture'),
    find('fuva.single', 'A6'),
    find('tsoro.end'),
    challenge('fuva', 'B4', '0-0-0-0-1-0-2-0-0-2-0-0-3-0-0-0-0-0-0-0-2-0-0-0-0-0-0-3-0-0-0-0-11-8-S'),
  ],
  'tsoro-baia': [
    follow('baia.sow'),
    follow('baia.capture'),
    follow('baia.single', {
      position:
        '0-0-1-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-2-0-0-0-0-0-0-0-0-0-2-0-0-0-0-0-1-0-0-2-0-0-0-0-0-2-0-0-0-1-0-0-3-0-36-44-S',
    }),
    follow('baia.opening', { spared: 'a3' }),
    challenge(
      'baia',
      'A9xa3xb3',
      '0-0-0-2-0-0-1-0-2-0-0-2-0-0-0-0-0-0-0-0-2-0-0-0-0-0-0-0-1-0-0-0-0-0-2-0-0-0-0-0-0-0-0-1-0-0-0-0-0-2-0-0-41-38-S',
    ),
  ],
};

/**
 * A game's steps, each as a task. None for a game that has no first lesson.
 * @type {(game: string) => (Task & {name: string})[]}
 */
export const stepsOf = (game) =>
  (FIRST_LESSONS[game] ?? []).map((step) => {
    const rule = LESSONS[game]?.rules.find(({ name }) => name === (step.shownBy ?? step.name));
    const { moves = '', ...task } = { ...rule, ...step };
    return { ...task, game, line: moves.split(' ') };
  });
