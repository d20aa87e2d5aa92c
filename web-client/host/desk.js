// The host's desk: whether it can be opened, and where its parts go.
import { button, closeSheet, el, setText } from '../app/dom.js';
import { noticePage } from '../app/notices.js';
import { t } from '../app/text.js';
import { obstacleTo } from '../event/words.js';
import { doorPanel } from './desk/door.js';
import { guestsPanel } from './desk/guests.js';
import { deskHead } from './desk/head.js';
import { Hosting } from './desk/hosting.js';
import { meetingsPanel } from './desk/meetings.js';
import { morePanel } from './desk/more.js';
import { needsPanel } from './desk/needs.js';
import { standingsPanel } from './desk/standings.js';
import { hostedEvening, takeSecretFromAddress } from './hosted.js';

/** @typedef {{element: HTMLElement, draw: () => void}} Part */

/** From here the door has a column of its own, as in host.css. */
const ROOMY = '(min-width: 1000px)';

/** @type {(hosting: Hosting) => Part} */
function layOut(hosting) {
  const roomy = matchMedia(ROOMY);
  const [head, needs] = [deskHead(hosting), needsPanel(hosting)];
  const panels = {
    door: doorPanel(hosting),
    guests: guestsPanel(hosting),
    meetings: meetingsPanel(hosting),
    standings: standingsPanel(hosting),
    more: morePanel(hosting),
  };
  const names = /** @type {(keyof typeof panels)[]} */ (Object.keys(panels));
  let chosen = names[hosting.event.phase === 'gathering' ? 0 : 1];
  const tabs = names.map((name) => button(t(`desk.tab.${name}`), () => choose(name), 'desk-tab'));
  const bar = el('nav', { class: 'desk-tabs', 'aria-label': t('desk.tabs') }, ...tabs);
  const { door, ...others } = panels;
  const work = el('div', {}, bar, ...Object.values(others).map(({ element }) => element));

  /** @param {keyof typeof panels} name */
  function choose(name) {
    chosen = name;
    draw();
    // The bar sticks to the top of a long list, and the next panel should start under it.
    if (work.getBoundingClientRect().top < 0) work.scrollIntoView();
  }

  function draw() {
    const shown = roomy.matches && chosen === 'door' ? 'guests' : chosen;
    head.draw();
    needs.draw();
    tabs[0].hidden = roomy.matches;
    names.forEach((name, index) => {
      tabs[index].setAttribute('aria-current', `${name === shown}`);
      panels[name].element.hidden = name !== shown && !(name === 'door' && roomy.matches);
      if (!panels[name].element.hidden) panels[name].draw();
    });
  }

  roomy.addEventListener('change', draw, { signal: hosting.until });
  return {
    element: el('div', 'desk', head.element, el('div', {}, needs.element, work), door.element),
    draw,
  };
}

/** @type {(hosting: Hosting) => [string, string] | null} */
function obstacleAtDesk({ live }) {
  const refused = live.problem?.code === 'not_host';
  if (live.closed === 'replaced' || (refused && live.event)) return [t('key.replaced'), t('key.replacedText')];
  return refused ? [t('key.wrong'), t('key.wrongText')] : obstacleTo(live);
}

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showDesk(main, { code }, until) {
  takeSecretFromAddress(code);
  const secret = hostedEvening(code)?.secret;
  if (!secret) return main.append(noticePage(t('key.none'), t('key.noneText')));

  const hosting = new Hosting(code, secret, until);
  const trouble = el('p', { class: 'desk-trouble', role: 'status' });
  /** @type {Part | undefined} */
  let desk;
  function draw() {
    const obstacle = obstacleAtDesk(hosting);
    if (obstacle) {
      closeSheet();
      return main.replaceChildren(noticePage(...obstacle));
    }
    desk ??= layOut(hosting);
    if (!desk.element.isConnected) main.replaceChildren(trouble, desk.element);
    setText(trouble, hosting.live.current ? '' : t('desk.reconnecting'));
    desk.draw();
  }
  hosting.changed.listen(draw, until);
  draw();
}
