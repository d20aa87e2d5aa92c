// Draws a recap as a square picture to post, in the colours that the page has now.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { PIT_WIDTH, stonesFor } from './stones.js';

/**
 * A block is one part of the picture. The blocks are stacked down its middle with equal gaps.
 * @import { Facts } from './facts.js'
 * @typedef {{height: number, draw: (top: number) => void}} Block
 * @typedef {{size: number, colour: string, serif?: boolean, bold?: boolean}} Type
 */

const SIDE = 1080;
const MIDDLE = SIDE / 2;
// The space inside the margins.
const [WIDTH, HEIGHT] = [952, 1000];
// The wood and the stones have the colours of board.css.
const WOOD = ['#9b602c', '#874f24', '#6d3c1a'];
const BOWL = ['#5c3316', '#40210d', '#2c1507'];
const ON_WOOD = '#fff8e8';
const STONES = [
  ['#fbf3de', '#bba883'],
  ['#fbc860', '#bd7716'],
  ['#8fd3ae', '#2f7c5b'],
  ['#f38d6d', '#a93a25'],
  ['#a3bfe0', '#45638c'],
];
/** @type {Record<string, string>} The same as in look.css. */
const BACKINGS = { light: '#fff', dark: '#1c1411' };

/** @param {string} name */
const themed = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @type {(gradient: CanvasGradient, colours: string[]) => CanvasGradient} */
function shaded(gradient, colours) {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

class Pen {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  /** @type {(text: string, type: Type) => number} Also makes this the type in use. */
  measure = (text, { size, serif, bold }) => {
    this.context.font = `${bold ? 700 : 400} ${size}px ${serif ? themed('serif') : 'system-ui, sans-serif'}`;
    return this.context.measureText(text).width;
  };

  /** @type {(text: string, x: number, y: number, width: number, type: Type) => void} Shrinks, and then shortens, to fit. */
  write = (text, x, y, width, type) => {
    const fitted = { ...type, size: type.size * Math.max(0.62, Math.min(1, (width - 2) / this.measure(text, type))) };
    const letters = [...text];
    let shown = text;
    while (this.measure(shown, fitted) > width && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
    this.context.fillStyle = type.colour;
    this.context.fillText(shown, x, y);
  };

  /** @type {(parts: string[], joiner: string, type: Type) => string[][]} Breaks a text into lines, between its parts. */
  wrap = (parts, joiner, type) => {
    /** @type {string[][]} */
    const lines = [];
    for (const part of parts) {
      const line = lines[lines.length - 1];
      if (line && this.measure([...line, part].join(joiner), type) <= WIDTH) line.push(part);
      else lines.push([part]);
    }
    return lines;
  };

  /** @type {(x: number, y: number, width: number, height: number, radius: number, fill: string | CanvasGradient) => void} */
  box = (x, y, width, height, radius, fill) => {
    const { context } = this;
    const [right, bottom] = [x + width, y + height];
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    context.fillStyle = fill;
    context.fill();
  };

  /** @type {(x: number, y: number, radius: number, fill: string | CanvasGradient) => void} */
  disc = (x, y, radius, fill) => this.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill);

  /** @type {(lines: string[], type: Type) => Block} */
  lines = (lines, type) => ({
    height: lines.length * type.size * 1.25,
    draw: (top) =>
      lines.forEach((line, index) => this.write(line, MIDDLE, top + (index + 0.5) * type.size * 1.25, WIDTH, type)),
  });
}

/** @type {(blocks: (Block | false | null)[], gap: number) => Block} */
function stack(blocks, gap) {
  const shown = blocks.flatMap((block) => block || []);
  return {
    height: shown.reduce((sum, { height }) => sum + height + gap, -gap),
    draw(top) {
      for (const block of shown) {
        block.draw(top);
        top += block.height + gap;
      }
    },
  };
}

/** @type {(pen: Pen, element: Element | null, height: number) => Block | null} */
function logoBlock(pen, element, height) {
  if (!(element instanceof HTMLImageElement) || element.hidden || !element.naturalWidth) return null;
  const scale = Math.min(height / element.naturalHeight, (4 * height) / element.naturalWidth);
  const [wide, tall] = [element.naturalWidth * scale, element.naturalHeight * scale];
  const backing = BACKINGS[element.dataset.backing ?? ''];
  const padding = backing ? 10 : 0;
  return {
    height: tall + 2 * padding,
    draw(top) {
      if (backing) pen.box(MIDDLE - wide / 2 - padding, top, wide + 2 * padding, tall + 2 * padding, padding, backing);
      pen.context.drawImage(element, MIDDLE - wide / 2, top + padding, wide, tall);
    },
  };
}

/**
 * Breaks a text after the space or hyphen that is nearest its middle. A single word stays whole.
 * @param {string} text
 */
function inTwoLines(text) {
  const breaks = [...text.matchAll(/[ -](?=.)/g)].map(({ index = 0 }) => index + 1);
  const [at] = breaks.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return at ? [text.slice(0, at).trim(), text.slice(at)] : [text];
}

/** @type {(pen: Pen, title: string) => Block} */
function titleBlock(pen, title) {
  const large = { size: 84, colour: themed('ink'), serif: true };
  const type = pen.measure(title, large) <= WIDTH ? large : { ...large, size: 56 };
  return pen.lines(pen.measure(title, type) <= WIDTH ? [title] : inTwoLines(title), type);
}

/** @type {(pen: Pen, steps: Facts['podium']) => Block} */
function podiumBlock(pen, steps) {
  const [height, width] = [228, 300];
  /** @type {(step: Facts['podium'][number], x: number, floor: number) => void} */
  function drawStep({ place, names }, x, floor) {
    const first = place === 1;
    const rise = 150 - 32 * place;
    pen.box(x - width / 2 + 5, floor - rise, width - 10, rise, 16, themed(first ? 'gold' : 'raised'));
    const numeral = { size: first ? 64 : 40, colour: themed(first ? 'on-gold' : 'ink'), bold: true };
    pen.write(`${place}`, x, floor - rise / 2 + 2, width, numeral);
    const large = { size: first ? 54 : 38, colour: themed('ink'), serif: true };
    let lines = names.length > 2 ? [names[0], t('recap.andMore', { count: names.length - 1 })] : names;
    if (lines.length === 1 && pen.measure(lines[0], large) > width) lines = inTwoLines(lines[0]);
    const type = lines.length > 1 ? { ...large, size: first ? 44 : 36 } : large;
    lines.forEach((name, line) =>
      pen.write(name, x, floor - rise - (lines.length - line - 0.35) * type.size * 1.15, width - 16, type),
    );
  }
  return {
    height,
    draw: (top) =>
      steps.forEach((step, index) => drawStep(step, MIDDLE + (index - (steps.length - 1) / 2) * width, top + height)),
  };
}

/** @type {(pen: Pen, players: string[]) => Block} */
function playersBlock(pen, players) {
  const type = { size: 34, colour: themed('ink'), serif: true };
  // The marks keep a right-to-left name from reordering its neighbours.
  const names = players.map((name) => `\u2068${name}\u2069`);
  const lines = pen.wrap(names, ' · ', type);
  const shown = lines.length > 4 ? lines.slice(0, 3) : lines;
  const left = players.length - shown.flat().length;
  const more = left ? [t('recap.andMore', { count: left })] : [];
  return pen.lines([...shown.map((line) => line.join(' · ')), ...more], type);
}

/** @type {(pen: Pen, count: number, pit: number, x: number, y: number, radius: number) => void} */
function drawPit(pen, count, pit, x, y, radius) {
  const { context } = pen;
  const stone = (2 * radius) / PIT_WIDTH;
  pen.disc(x, y + 3, radius, '#ffd29a70');
  pen.disc(x, y, radius, shaded(context.createRadialGradient(x, y + radius / 3, 0, x, y, radius), BOWL));
  for (const spot of stonesFor(count, pit)) {
    const [left, top] = [x + spot.x * stone, y + spot.y * stone];
    const light = context.createRadialGradient(left - stone / 7, top - stone / 6, 0, left, top, stone / 2);
    pen.disc(left + 1, top + 3, stone / 2, '#0007');
    pen.disc(left, top, stone / 2, shaded(light, STONES[spot.colour]));
    pen.disc(left - stone / 6, top - stone / 5, stone / 14, '#fffb');
  }
}

/** @type {(pen: Pen, figures: Facts['figures'], radius: number) => Block} */
function figuresBlock(pen, figures, radius) {
  const [cell, height] = [290, 2 * radius + 160];
  const width = figures.length * cell + 20;
  const left = MIDDLE - width / 2;
  return {
    height,
    draw(top) {
      const wood = shaded(pen.context.createLinearGradient(left, top, left + width, top + height), WOOD);
      pen.box(left, top + 7, width, height, 64, BOWL[1]);
      pen.box(left, top, width, height, 64, wood);
      figures.forEach(({ figure, label, count }, index) => {
        const x = left + 10 + (index + 0.5) * cell;
        drawPit(pen, count, index, x, top + 28 + radius, radius);
        pen.write(figure, x, top + height - 86, cell - 30, { size: 60, colour: ON_WOOD, bold: true });
        pen.write(label, x, top + height - 38, cell - 30, { size: 30, colour: ON_WOOD });
      });
    },
  };
}

/**
 * Gives a PNG, or null if the browser cannot make one.
 * @type {(facts: Facts, logo: Element, sponsorLogo: Element | null) => Promise<Blob | null>}
 */
export async function recapPicture({ title, terms, figures, podium, players, sponsor }, logo, sponsorLogo) {
  const canvas = Object.assign(el('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return null;
  const pen = new Pen(context);
  const glow = context.createRadialGradient(MIDDLE, 120, 0, MIDDLE, 120, SIDE * 0.8);
  pen.box(0, 0, SIDE, SIDE, 0, shaded(glow, [themed('glow'), themed('room')]));
  pen.box(0, 0, SIDE, 14, 0, themed('gold'));

  const people = podium.length ? podiumBlock(pen, podium) : players.length > 0 && playersBlock(pen, players);
  const quiet = { size: 28, colour: themed('quiet') };
  const termsLine = pen.lines([terms], { size: 32, colour: themed('gold'), bold: true });
  const blocks = [
    stack([logoBlock(pen, logo, 96), termsLine, titleBlock(pen, title)], 12),
    people,
    figures.length > 0 && figuresBlock(pen, figures, people ? 66 : 108),
    !people && pen.lines([t('recap.thanks')], { size: 44, colour: themed('ink'), serif: true }),
    stack([logoBlock(pen, sponsorLogo, 48), pen.lines([sponsor || t('brand')], quiet)], 6),
  ];
  const gaps = blocks.filter(Boolean).length - 1;
  const all = stack(blocks, Math.max(12, Math.min(72, (HEIGHT - stack(blocks, 0).height) / gaps)));
  all.draw((SIDE + 14 - all.height) / 2);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
