// Tests that both themes, any accent and any logo are readable. The themes' colours are read from base.css.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { backingFor, readableAccent } from '../../web-client/event/colours.js';
import { seededRandom } from '../support/seeded-random.js';

const css = readFileSync(new URL('../../web-client/styles/base.css', import.meta.url), 'utf8');

/** The colour variables in the rule that begins with `selector`. */
function coloursOf(selector) {
  const [rule] = css.slice(css.indexOf(selector)).split('}');
  return Object.fromEntries([...rule.matchAll(/--([\w-]+):[^;#]*(#\w+)/g)].map(([, name, colour]) => [name, colour]));
}

const THEMES = {
  dark: { ...coloursOf(':root,\n.board {'), ...coloursOf(':root {') },
  light: coloursOf(":root[data-theme='light'] {"),
};
const GROUNDS = ['room', 'surface', 'raised', 'glow', 'on-gold'];
const PAPER = '#ffffff';

const channelsOf = (colour) => [...Buffer.from(colour.slice(1), 'hex')];

/** WCAG 2.2's contrast ratio, written apart from the client's. */
function contrast(...colours) {
  const linear = (value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [one, other] = colours.map((colour) =>
    channelsOf(colour).reduce((sum, value, index) => sum + linear(value) * [0.2126, 0.7152, 0.0722][index], 0.05),
  );
  return Math.max(one, other) / Math.min(one, other);
}

function assertReadable(colour, theme, what) {
  const grounds = GROUNDS.map((name) => THEMES[theme][name]).concat(theme === 'light' ? PAPER : []);
  for (const ground of grounds) assert.ok(contrast(colour, ground) >= 4.5, `${what}: ${colour} on ${ground}`);
}

test('the light theme is the same whether the device or the host chose it, and has every colour of the dark one', () => {
  assert.deepEqual(coloursOf(":root:not([data-theme='dark']) {"), THEMES.light);
  assert.deepEqual(Object.keys(THEMES.light).sort(), Object.keys(THEMES.dark).sort());
});

test('each theme’s text is readable on all its grounds, and a control’s edge shows', () => {
  for (const [theme, colours] of Object.entries(THEMES)) {
    for (const name of ['ink', 'quiet', 'gold', 'green', 'coral', 'blue']) assertReadable(colours[name], theme, name);
    for (const ground of ['room', 'surface']) assert.ok(contrast(colours.edge, colours[ground]) >= 3, theme);
  }
});

test('any accent is readable in both themes and on paper, and keeps its hue', () => {
  const seed = 1;
  const random = seededRandom(seed);
  const extremes = ['00', '01', '80', 'fe', 'ff'];
  const accents = [
    ...extremes.flatMap((red) => extremes.flatMap((green) => extremes.map((blue) => `#${red}${green}${blue}`))),
    ...Array.from(
      { length: 2000 },
      () =>
        `#${random(2 ** 24)
          .toString(16)
          .padStart(6, '0')}`,
    ),
  ];
  for (const accent of accents) {
    for (const theme of ['light', 'dark']) {
      const shade = readableAccent(accent, theme);
      const what = `${accent} in the ${theme} theme, seed ${seed}`;
      assert.match(shade, /^#[\da-f]{6}$/, what);
      assertReadable(shade, theme, what);
      assert.equal(readableAccent(shade, theme), shade, `${what}: a readable accent is left alone`);
      const [before, after] = [accent, shade].map(channelsOf);
      const keepsOrder = (index) => (before[index] - before[(index + 1) % 3]) * (after[index] - after[(index + 1) % 3]);
      assert.ok(Math.min(...[0, 1, 2].map(keepsOrder)) >= 0, `${what}: its channels keep their order`);
    }
  }
});

test('an accent is changed no more than it must be', () => {
  assert.ok(contrast(readableAccent('#000080', 'dark'), THEMES.dark.raised) < 4.7);
  assert.ok(contrast(readableAccent('#ffff00', 'light'), THEMES.light.raised) < 4.7);
});

/** A picture drawn with `#` for black, `o` for white, `r` for red and `.` for transparent. */
function picture(...rows) {
  const pixels = { '#': [0, 0, 0, 255], o: [255, 255, 255, 255], r: [230, 60, 50, 255], '.': [0, 0, 0, 0] };
  return { width: rows[0].length, height: rows.length, data: [...rows.join('')].flatMap((symbol) => pixels[symbol]) };
}

test('a logo has a backing only if a theme would hide its outline', () => {
  assert.equal(backingFor(picture('.##.', '.##.')), 'light');
  assert.equal(backingFor(picture('.oo.', '.oo.')), 'dark');
  assert.equal(backingFor(picture('.rr.', '.rr.')), null);
  assert.equal(backingFor(picture('.rr.rr.#.')), 'light');
  assert.equal(backingFor(picture('.#ooooo#.')), 'light');
  assert.equal(backingFor(picture('.r#####r.')), null);
  assert.equal(backingFor(picture('#o#', '###')), null);
  assert.equal(backingFor(picture('...')), null);
});
