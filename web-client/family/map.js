// A map with a pin where each tradition is at home. Each pin leads to its game's page.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { planOf } from '../games/load.js';
import { cardOf } from './story.js';

/** The edges of map.svg, in degrees. */
const [WEST, EAST, NORTH, SOUTH] = [-30, 90, 56, -36];
/** Further across than this, a pin's name would run off the map, so it goes on the other side. */
const FAR_ACROSS = 0.7;

/** @param {number} latitude */
const mercator = (latitude) => Math.log(Math.tan(((90 + latitude) * Math.PI) / 360));

/** @param {string} game */
function pinFor(game) {
  const { pin } = planOf(game);
  if (!pin) return null;
  const { pin: name, place } = cardOf(game);
  const across = (pin.east - WEST) / (EAST - WEST);
  const down = (mercator(NORTH) - mercator(pin.north)) / (mercator(NORTH) - mercator(SOUTH));
  const link = el('a', { href: `games/${game}`, 'aria-label': t('family.pin', { game: name, place }) }, name);
  link.className = across > FAR_ACROSS ? 'family-pin westwards' : 'family-pin';
  Object.assign(link.style, { left: `${100 * across}%`, top: `${100 * down}%` });
  return link;
}

/** @param {string[]} games They must have been loaded. */
export const familyMap = (games) =>
  el(
    'nav',
    { class: 'family-map', 'aria-label': t('family.map') },
    el('img', { src: 'assets/family/map.svg', alt: '', width: '480', height: '426' }),
    ...games.map(pinFor),
  );
