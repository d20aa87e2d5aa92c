import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseLanguage, t } from '../../web-client/app/text.js';
import panelWords from '../../web-client/catalogues/en/panels.js';
import { LESSONS } from '../../web-client/panels/lessons.js';
import { clockFace, ending, gameName, standing } from '../../web-client/table/words.js';

const seats = { south: { name: 'Ama' }, north: { name: '' } };

test('a player is "you", and others have their names', () => {
  const over = { seats, status: 'over', result: 'south', reason: 'timeout' };
  const told = (you) => `${standing({ ...over, you }, null)}. ${ending({ ...over, you })}`;
  assert.equal(told('south'), 'You win. North player ran out of time.');
  assert.equal(told('north'), 'Ama wins. Your time ran out.');
  assert.equal(told(null), 'Ama wins. North player ran out of time.');
});

test('a game or an ending that the catalogue does not know shows no code and breaks nothing', () => {
  assert.equal(ending({ seats, result: 'south', reason: 'some_new_ending' }), '');
  assert.equal(gameName('oware'), 'oware');
});

test('a clock never shows more than is left', () => {
  assert.deepEqual([0, 9999, 10_000, 59_999, 300_000, 3_661_000].map(clockFace), [
    '0:00.0',
    '0:09.9',
    '0:10',
    '0:59',
    '5:00',
    '1:01:01',
  ]);
});

test('a right-to-left name is kept apart from its sentence', () => {
  assert.equal(t('result.win.named', { name: 'ليلى' }), '\u2068ليلى\u2069 wins');
});

test('every lesson has its words', () => {
  for (const [game, { rules, tips }] of Object.entries(LESSONS)) {
    const keys = [
      `game.${game}.goal`,
      ...tips.map((tip) => `tip.${tip}`),
      ...rules.flatMap(({ name }) => [`rule.${name}.title`, `rule.${name}.text`]),
    ];
    assert.deepEqual(
      keys.filter((key) => !panelWords[key]),
      [],
    );
  }
});

test('a translation brings its own plurals, and English fills its gaps', async (context) => {
  context.after(() => chooseLanguage(['en']));
  const translations = {
    pl: async () => ({ default: { 'remark.wins': { few: '{count} wygrane', other: '{count} wygranych' } } }),
  };
  assert.equal(await chooseLanguage(['en-GB', 'pl'], translations), 'en');
  assert.equal(await chooseLanguage(['xx', 'pl-PL', 'en'], translations), 'pl');
  assert.deepEqual(
    [t('remark.wins', { count: 3 }), t('remark.wins', { count: 5 }), t('you')],
    ['3 wygrane', '5 wygranych', 'You'],
  );
});
