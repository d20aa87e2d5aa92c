// Tests building a move with choices from the server's previews.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MoveDraft } from '../../web-client/table/advanced-board/move-draft.js';

/** A draft whose previews come from `answer`, as soon as they are wanted. */
function drafting(answer) {
  const draft = new MoveDraft(0, 'A');
  const state = () => {
    for (let wanted; (wanted = draft.state.wanted);) draft.previews.set(wanted, answer(wanted));
    return draft.state;
  };
  return { draft, state };
}

/** Three of the pits 1 to 5. */
function takes(move) {
  const left = 4 - move.length;
  const free = [1, 2, 3, 4, 5].filter((pit) => !move.includes(pit));
  return { move, left, choices: free.map((pit) => ({ kind: 'take', pit, move: move + pit, done: left === 1 })) };
}

test('takes may be picked faster than the server answers, put back, and the last one changed', () => {
  const { draft, state } = drafting(takes);
  const { asked } = state();
  for (const pit of [4, 2, 4, 5]) draft.pick(pit);
  assert.deepEqual(state(), { asked, answers: [2, 5] });
  draft.pick(1);
  assert.equal(state().whole, 'A251');
  draft.pick(3);
  assert.equal(state().whole, 'A253');
});

test('one choice leads to the next, and the same pit can answer both', () => {
  const previews = {
    A: { choices: [{ kind: 'kichwa', pit: 7, move: 'AR', done: false }] },
    AR: {
      choices: [
        { kind: 'stop', pit: 7, move: 'AR', done: true },
        { kind: 'safari', pit: 6, move: 'AR>', done: true },
      ],
    },
  };
  const { draft, state } = drafting((move) => previews[move]);
  state();
  draft.pick(7);
  assert.deepEqual(state(), { asked: previews.AR, answers: [] });
  draft.pick(6);
  assert.equal(state().whole, 'AR>');
  draft.pick(7);
  assert.equal(state().whole, 'AR');
});
