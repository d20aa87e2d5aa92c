// Prints the chart in docs/development/performance.md as SVG, from the file that run.js writes to $SAMPLES.
import { readFileSync } from 'node:fs';
import { percentile } from '../figures.js';

const NAMES = {
  floor: 'The floor',
  pitstone: 'Pit &amp; Stone',
  bun: 'Bun',
  ws: 'Bare ws',
  colyseus: 'Colyseus, at once',
  'colyseus-default': 'Colyseus, default',
  boardgame: 'boardgame.io',
};
const PANELS = [
  ['CPU per move at 1,000 a second, µs', '1000 tables, 1000 moves a second', 'CPU per move, µs'],
  ['CPU per move at 5,000 a second, µs', '1000 tables, 5000 moves a second', 'CPU per move, µs'],
  ['CPU per delivery to 10,000 watchers, µs', '10000 watchers', 'CPU per delivery, µs'],
  ['Memory per idle connection, KB', '18000 idle connections', 'KB per connection'],
];
const [PANEL_WIDTH, PANEL_HEIGHT, ROW, NAME_WIDTH, LONGEST_BAR] = [400, 190, 24, 140, 205];

const samples = JSON.parse(readFileSync(process.argv[2], 'utf8'));

function panel([title, section, figure], index) {
  const measured = samples[section][figure];
  const scale = LONGEST_BAR / Math.max(...Object.values(measured).flat());
  const rows = Object.keys(NAMES)
    .filter((name) => measured[name])
    .map((name, row) => {
      const median = percentile(measured[name], 0.5);
      const [least, middle, most] = [Math.min(...measured[name]), median, Math.max(...measured[name])].map((value) =>
        Math.round(value * scale),
      );
      return (
        `<g transform="translate(${NAME_WIDTH} ${38 + row * ROW})">` +
        `<text x="-8" y="13" text-anchor="end">${NAMES[name]}</text>` +
        `<rect width="${Math.max(1, middle)}" height="17" fill="${name === 'pitstone' ? '#f3b84f' : '#7d6552'}"/>` +
        `<path d="M${least} 8.5H${most}" stroke="#fff8e8"/>` +
        `<text x="${most + 7}" y="13">${median.toFixed(median < 20 ? 1 : 0)}</text></g>`
      );
    });
  const place = `${(index % 2) * PANEL_WIDTH} ${Math.floor(index / 2) * PANEL_HEIGHT}`;
  return [`<g transform="translate(${place})"><text x="16" y="26" font-weight="bold">${title}</text>`, ...rows, '</g>'];
}

console.log(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * PANEL_WIDTH}" height="${2 * PANEL_HEIGHT}" fill="#fff8e8" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" rx="10" fill="#1c1411"/>',
    ...PANELS.flatMap(panel),
    '</svg>',
  ].join('\n'),
);
