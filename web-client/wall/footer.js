// The foot of the wall: the host's announcement, prompts and cultural notes, in turn.
import { el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { promptFor } from '../event/prompts.js';

const TURN_MS = 20_000;
// A new announcement has the place to itself for this many turns, and then every other one.
const FRESH_TURNS = 4;
const LONG_TEXT = 150;

export function footnote() {
  const element = el('div', 'wall-foot');
  const startedAt = performance.now();
  let heard = { number: 0, at: 0 };

  /** @type {(announcement: {number: number, text: string} | null, prompts: string[]) => void} */
  function draw(announcement, prompts) {
    const now = performance.now();
    if (announcement && announcement.number !== heard.number) heard = { number: announcement.number, at: now };
    const turn = Math.floor((now - (announcement ? heard.at : startedAt)) / TURN_MS);
    const announcing = announcement && (turn < FRESH_TURNS || turn % 2 === 1);
    const number = announcement ? Math.floor(turn / 2) : turn;
    const prompt = promptFor(number, prompts[number % prompts.length]);
    const label = announcing ? t('wall.announcement') : prompt.kind === 'ask' ? t('wall.ask') : prompt.label;
    const { text } = announcing ? announcement : prompt;
    element.classList.toggle('announcing', Boolean(announcing));
    element.classList.toggle('long', text.length > LONG_TEXT);
    redraw(element, [label, text], () => [el('p', {}, el('strong', {}, label), ' ', el('bdi', {}, text))]);
  }
  return { element, draw };
}
