// The host's desk. This module decides whether it can be opened, and lays out its header, tabs and panels.
import { button, closeSheet, el, redraw, setText } from '../../app/dom.js';
import { noticePage, toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { unavailableNotice } from '../../event/words.js';
import { pasteForm } from '../../people/paste-form.js';
import { recoveryOffer } from '../../people/recovery.js';
import { doorPanel } from './door-panel.js';
import { guestsPanel } from './guests-panel.js';
import { deskHeader } from './header.js';
import { DeskModel } from './model.js';
import { meetingsPanel } from './meetings-panel.js';
import { settingsPanel } from './settings-panel.js';
import { attentionPanel } from './attention-panel.js';
import { standingsPanel } from './standings-panel.js';
import { deskIsRefused, takeSecretFromAddress } from '../desk-secrets.js';

/** @typedef {{element: HTMLElement, draw: () => void}} Panel */

/** On a screen this wide the door panel has its own column instead of a tab. host.css has the same query. */
const WIDE_SCREEN = '(min-width: 1000px)';

/** @type {(model: DeskModel) => Panel} */
function layOut(model) {
  const wide = matchMedia(WIDE_SCREEN);
  const [head, attention] = [deskHeader(model), attentionPanel(model)];
  const panels = {
    door: doorPanel(model),
    guests: guestsPanel(model),
    meetings: meetingsPanel(model),
    standings: standingsPanel(model),
    settings: settingsPanel(model),
  };
  const names = /** @type {(keyof typeof panels)[]} */ (Object.keys(panels));
  let chosen = names[model.event.phase === 'gathering' ? 0 : 1];
  const tabs = names.map((name) => button(t(`desk.tab.${name}`), () => choose(name), 'desk-tab'));
  const bar = el('nav', { class: 'desk-tabs', 'aria-label': t('desk.tabs') }, ...tabs);
  const { door, ...others } = panels;
  const tabbed = el('div', {}, bar, ...Object.values(others).map(({ element }) => element));

  /** @param {keyof typeof panels} name */
  function choose(name) {
    chosen = name;
    draw();
    // The tab bar stays in view above a long list, so scroll back to the start of the new panel.
    if (tabbed.getBoundingClientRect().top < 0) tabbed.scrollIntoView();
  }

  function draw() {
    const shown = wide.matches && chosen === 'door' ? 'guests' : chosen;
    head.draw();
    attention.draw();
    tabs[0].hidden = wide.matches;
    names.forEach((name, index) => {
      tabs[index].setAttribute('aria-current', `${name === shown}`);
      panels[name].element.hidden = name !== shown && !(name === 'door' && wide.matches);
      if (!panels[name].element.hidden) panels[name].draw();
    });
  }

  wide.addEventListener('change', draw, { signal: model.until });
  return {
    element: el(
      'div',
      'desk',
      head.element,
      el('div', {}, attention.element, recoveryOffer(t('recovery.offer.host'), model.until), tabbed),
      door.element,
    ),
    draw,
  };
}

/**
 * The heading and text that say why this person may not open the desk, or null if they may.
 * @type {(model: DeskModel) => [string, string] | null}
 */
function refusalAtDesk({ live, linkRefused }) {
  if (!deskIsRefused(live)) return null;
  if (live.event) return [t('key.replaced'), t('key.replacedText')];
  return linkRefused ? [t('key.wrong'), t('key.wrongText')] : [t('key.none'), t('key.noneText')];
}

/** @type {(title: string, text: string) => HTMLElement} */
const lockedPage = (title, text) =>
  noticePage(title, text, [pasteForm(t('key.paste')), el('p', 'host-hint', t('key.command'))]);

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showDesk(main, { code }, until) {
  takeSecretFromAddress(code);
  const model = new DeskModel(code, until);
  const connectionNotice = el('p', { class: 'desk-offline', role: 'status' });
  /** @type {Panel | undefined} */
  let desk;
  function draw() {
    const refusal = refusalAtDesk(model);
    const notice = refusal ?? unavailableNotice(model.live);
    if (notice) {
      closeSheet();
      return void redraw(main, notice, () => [(refusal ? lockedPage : noticePage)(...notice)]);
    }
    if (model.linkRefused && model.live.current) {
      model.linkRefused = false;
      toast(t('key.stale'));
    }
    const { element } = (desk ??= layOut(model));
    redraw(main, null, () => [connectionNotice, element]);
    setText(connectionNotice, model.live.current ? '' : t('desk.reconnecting'));
    desk.draw();
  }
  model.changed.listen(draw, until);
  draw();
}
