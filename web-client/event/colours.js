// Keeps a host's accent and logos readable on either theme. It uses no DOM.

/** @typedef {'light' | 'dark'} Theme */

/** WCAG AA, for text of any size. */
const TEXT_CONTRAST = 4.5;

/** Less than WCAG asks of a control, since a logo need only be seen, and most look best without a backing. */
const LOGO_CONTRAST = 2.5;

/** The share of a logo's outline that may blend into the page before the logo gets a backing. */
const MOST_OUTLINE_LOST = 0.1;

/** Each theme's ground that gives text the least contrast. These follow --raised and --glow in base.css. */
const HARDEST_GROUNDS = { light: ['#ecdcc2'], dark: ['#3b2c23', '#402b1e'] };

/** @param {string} colour As #rrggbb. */
const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {number[]} channels */
const colourOf = (channels) => `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;

/** @param {number[]} channels */
function luminance(channels) {
  const [red, green, blue] = channels
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(channels: number[], theme: Theme) => number} */
function leastContrast(channels, theme) {
  const own = luminance(channels) + 0.05;
  const ratios = HARDEST_GROUNDS[theme].map((ground) => own / (luminance(channelsOf(ground)) + 0.05));
  return Math.min(...ratios.map((ratio) => (theme === 'dark' ? ratio : 1 / ratio)));
}

/**
 * Adds `change` to a colour's HSL lightness, which runs from 0 to 255 here. Hue and saturation stay.
 * @type {(channels: number[], change: number) => number[]}
 */
function lighten(channels, change) {
  const from = (Math.max(...channels) + Math.min(...channels)) / 2;
  const to = Math.min(255, Math.max(0, from + change));
  const stretch = Math.min(to, 255 - to) / (Math.min(from, 255 - from) || 1);
  return channels.map((value) => Math.round(to + (value - from) * stretch));
}

/**
 * The shade of `accent` nearest to it that is readable as text in a theme, and as a ground for --on-gold. The light
 * theme's shade is also readable on paper.
 * @type {(accent: string, theme: Theme) => string}
 */
export function readableAccent(accent, theme) {
  const channels = channelsOf(accent);
  // This ends at white or black, if not before.
  for (let change = 0; ; change += theme === 'dark' ? 1 : -1) {
    const shade = lighten(channels, change);
    if (leastContrast(shade, theme) >= TEXT_CONTRAST) return colourOf(shade);
  }
}

/**
 * The backing that a logo needs to be seen in both themes, if any. Only the pixels beside a transparent one count,
 * since only they meet the page.
 * @param {{data: ArrayLike<number>, width: number, height: number}} image
 * @returns {Theme | null}
 */
export function backingFor({ data, width, height }) {
  /** @type {(x: number, y: number) => boolean} */
  const isClear = (x, y) => x >= 0 && x < width && y >= 0 && y < height && data[4 * (y * width + x) + 3] < 128;
  const lostOn = { light: 0, dark: 0 };
  let outline = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isClear(x, y) || !(isClear(x - 1, y) || isClear(x + 1, y) || isClear(x, y - 1) || isClear(x, y + 1)))
        continue;
      const channels = [0, 1, 2].map((channel) => data[4 * (y * width + x) + channel]);
      outline++;
      if (leastContrast(channels, 'light') < LOGO_CONTRAST) lostOn.light++;
      if (leastContrast(channels, 'dark') < LOGO_CONTRAST) lostOn.dark++;
    }
  }
  if (Math.max(lostOn.light, lostOn.dark) <= outline * MOST_OUTLINE_LOST) return null;
  return lostOn.light > lostOn.dark ? 'dark' : 'light';
}
