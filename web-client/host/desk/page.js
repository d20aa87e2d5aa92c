// The host's desk: whether it can be opened, and where its parts go.
import { button, closeSheet, el, redraw, setText } from '../../app/dom.js';
import { noticePage, toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { obstacleTo } from '../../event/words.js';
import { pasteForm } from '../../people/paste-form.js';
import { recoveryOffer } from '../../people/recovery.js';
import { doorPanel } from './door-panel.js';
import { guestsPanel } from './guests-panel.js';
import { deskHead } from './header.js';
import { Hosting } from './model.js';
import { meetingsPanel } from './meetings-panel.js';
import { morePanel } from './settings-panel.js';
import { needsPanel } from './attention-panel.js';
import { standingsPanel } from './standings-panel.js';
import { deskIsRefused, takeSecretFromAddress } from '../desk-secrets.js';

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
    element: el(
      'div',
      'desk',
      head.element,
      el('div', {}, needs.element, recoveryOffer(t('recovery.offer.host'), hosting.until), work),
      door.element,
    ),
    draw,
  };
}

/** @type {(hosting: Hosting) => [string, string] | null} */
function refusalAtDesk({ live, linkRefused }) {
  if (!deskIsRefused(live)) return null;
  if (live.event) return [t('key.replaced'), t('key.replacedText')];
  return linkRefused ? [t('key.wrong'), t('key.wrongText')] : [t('key.none'), t('key.noneText')];
}

/** @type {(title: string, text: string) => HTMLElement} */
function lockedPage(title, text) {
  const page = noticePage(title, text);
  page.lastElementChild?.before(pasteForm(t('key.paste')), el('p', 'host-hint', t('key.command')));
  return page;
}

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showDesk(main, { code }, until) {
  takeSecretFromAddress(code);
  const hosting = new Hosting(code, until);
  const trouble = el('p', { class: 'desk-trouble', role: 'status' });
  /** @type {Part | undefined} */
  let desk;
  function draw() {
    const refusal = refusalAtDesk(hosting);
    const obstacle = refusal ?? obstacleTo(hosting.live);
    if (obstacle) {
      closeSheet();
      return void redraw(main, obstacle, () => [(refusal ? lockedPage : noticePage)(...obstacle)]);
    }
    if (hosting.linkRefused && hosting.live.current) {
      hosting.linkRefused = false;
      toast(t('key.stale'));
    }
    const { element } = (desk ??= layOut(hosting));
    redraw(main, null, () => [trouble, element]);
    setText(trouble, hosting.live.current ? '' : t('desk.reconnecting'));
    desk.draw();
  }
  hosting.changed.listen(draw, until);
  draw();
}
