// The controls that open the panels: tabs and sheets on a phone, and a column beside the board on a wide screen.
import { getSaved } from '../app/device.js';
import { button, closeSheet, el, fill, sheetIsOpen, stepButton } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { t } from '../app/text.js';
import { botLevel, givesHints } from './words.js';

/**
 * @import { TableView } from './view.js'
 * @typedef {{build: (view: TableView, until: AbortSignal) => import('../app/dom.js').Child[]}} Panel
 */

/** @satisfies {Record<string, () => Promise<Panel>>} */
const PANELS = {
  rules: () => import('../family/rules-sheet.js'),
  learn: () => import('../panels/play-better.js'),
  history: () => import('../panels/move-history.js'),
  talk: () => import('../panels/talk.js'),
  menu: () => import('../panels/table-menu.js'),
};

// table.css has the same query.
const wideScreen = matchMedia('(min-width: 1000px) and (min-height: 560px)');

/** @type {(view: TableView, name: keyof PANELS) => Promise<void>} */
export async function openPanel(view, name) {
  const loaded = await load(Promise.all([import('../app/sheet.js'), PANELS[name]()]));
  if (!loaded || view.until.aborted) return;
  const [{ openSheet }, panel] = loaded;
  openSheet(t(`panel.${name}`), (closed) => panel.build(view, closed));
}

/** @type {(view: TableView, name: keyof PANELS) => HTMLElement} */
const tab = (view, name) => button(t(`panel.${name}`), () => openPanel(view, name), `tab tab-${name}`);

/** @param {TableView} view */
function dock(view) {
  const element = el('div', 'dock');
  async function loadPanels() {
    if (!wideScreen.matches) return;
    wideScreen.removeEventListener('change', loadPanels);
    const panels = await load(Promise.all([import('../panels/ways-to-learn.js'), PANELS.history()]));
    if (!panels || view.until.aborted) return;
    const sections = /** @type {const} */ (['learn', 'history']).map((name, index) => {
      const title = t(`panel.${name}`);
      const body = panels[index].build(view, view.until);
      return el('section', { class: `panel panel-${name}`, 'aria-label': title }, el('h2', {}, title), ...body);
    });
    fill(element, sections);
  }
  wideScreen.addEventListener('change', loadPanels, { signal: view.until });
  loadPanels();
  return element;
}

/** @param {TableView} view */
export function panelControls(view) {
  const talk = view.table.you !== 'both' && tab(view, 'talk');
  const hint = button(t('panel.hint'), () => view.coach?.hint.ask(), 'tab tab-hint');
  const [rules, learn, history] = [tab(view, 'rules'), tab(view, 'learn'), tab(view, 'history')];
  const tabs = el('nav', 'tabs', hint, rules, learn, history, talk, tab(view, 'menu'));
  const back = button(t('history.live'), () => view.review(null), 'button main');
  const earlier = stepButton('‹', t('history.earlier'), () => view.step(-1));
  const later = stepButton('›', t('history.later'), () => view.step(1));
  const stepper = el('div', 'stepper', earlier, later, back);

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey, metaKey }) {
    if (altKey || metaKey || target instanceof HTMLInputElement) return;
    if (sheetIsOpen() && (key === 'Escape' || !document.querySelector('.sheet .moves'))) return;
    if (key === 'Escape') view.review(null);
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    closeSheet();
    view.step(key === 'ArrowLeft' ? -1 : 1);
  }
  addEventListener('keydown', onKey, { signal: view.until });

  function draw() {
    const reviewing = view.reviewing !== null;
    const losesFocus = (reviewing ? tabs : stepper).contains(document.activeElement);
    hint.hidden = !view.coach || !givesHints(view.table);
    if (talk) talk.hidden = view.table.event?.talk === false || Boolean(botLevel(view.table));
    const unread = getSaved('muted') ? 0 : view.unread;
    if (talk) talk.classList.toggle('unread', unread > 0);
    if (talk) talk.setAttribute('aria-label', unread ? t('talk.unread', { count: unread }) : t('panel.talk'));
    tabs.hidden = reviewing;
    stepper.hidden = !reviewing;
    if (losesFocus) (reviewing ? back : tabs.closest('main'))?.focus();
  }
  return { elements: [dock(view), tabs, stepper], draw };
}
