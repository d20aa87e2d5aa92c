// Tests the order in which a club's members are offered to a host who says that a guest has been before.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { likeliestFirst } from '../../web-client/club/desk/member-search.js';

// A later one came more recently.
const MEMBERS = ['Kofí', 'Kofi Mensah', 'Ama Mensah', '🎲', '', 'Esi'].map((name, index) => ({
  name,
  last_came_ms: index,
}));
const found = (guest, query) => likeliestFirst(MEMBERS, guest)(query).map(({ name }) => name);

test('the same name comes first, then a shared word, then whoever came last', () => {
  assert.deepEqual(found('kofi', ''), ['Kofí', 'Kofi Mensah', 'Esi', '', '🎲', 'Ama Mensah']);
});

test('a search takes parts of words in any order, whatever their case or accents', () => {
  assert.deepEqual(found('Yaw', 'MENS'), ['Ama Mensah', 'Kofi Mensah']);
  assert.deepEqual(found('Yaw', ' mensah kóf '), ['Kofi Mensah']);
  assert.deepEqual(found('Yaw', 'Abena'), []);
});

test('a name that is all symbols is matched as it is written', () => {
  assert.equal(found('🎲', '')[0], '🎲');
  assert.deepEqual(found('Yaw', '🎲'), ['🎲']);
  assert.equal(found('🌍', '')[0], 'Esi');
});
