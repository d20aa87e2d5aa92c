// The ways to the panels: tabs and sheets on a phone, a column beside the board on a desk.
import { button, closeSheet, el, fill, sheetIsOpen, stepButton } from '../app/dom.js';
import { t } from '../app/text.js';
import { load } from '../net/session.js';
import { botLevel } from './words.js';

/**
 * @import { Visit } from './visit.js'
 * @typedef {{build: (visit: Visit, until: AbortSignal, docked: boolean) => import('../app/dom.js').Child[]}} Panel
 */

/** @satisfies {Record<string, () => Promise<Panel>>} */
const PANELS = {
  learn: () => import('../panels/play-better.js'),
  history: () => import('../panels/move-history.js'),
  talk: () => import('../panels/talk.js'),
  table: () => import('../panels/table-menu.js'),
};
const DOCKED = /** @type {const} */ (['learn', 'history']);

// The same query as in table.css.
const desk = matchMedia('(min-width: 1000px) and (min-height: 560px)');

/** @type {(visit: Visit, name: keyof PANELS) => HTMLElement} */
function tab(visit, name) {
  async function open() {
    const loaded = await load(Promise.all([import('../panels/sheet.js'), PANELS[name]()]));
    if (!loaded || visit.until.aborted) return;
    const [{ openSheet }, panel] = loaded;
    openSheet(t(`panel.${name}`), (closed) => panel.build(visit, closed, false));
  }
  return button(t(`panel.${name}`), open, `tab tab-${name}`);
}

/** @param {Visit} visit */
function dock(visit) {
  const element = el('div', 'dock');
  async function fillIn() {
    if (!desk.matches) return;
    desk.removeEventListener('change', fillIn);
    const panels = await load(Promise.all(DOCKED.map((name) => PANELS[name]())));
    if (!panels || visit.until.aborted) return;
    const sections = DOCKED.map((name, index) => {
      const title = t(`panel.${name}`);
      const body = panels[index].build(visit, visit.until, true);
      return el('section', { class: `panel panel-${name}`, 'aria-label': title }, el('h2', {}, title), ...body);
    });
    fill(element, sections);
  }
  desk.addEventListener('change', fillIn);
  visit.until.addEventListener('abort', () => desk.removeEventListener('change', fillIn));
  fillIn();
  return element;
}

/** @param {Visit} visit */
export function panelControls(visit) {
  const talk = visit.table.you !== 'both' && tab(visit, 'talk');
  const hint = button(t('panel.hint'), () => visit.coach?.askForHint(), 'tab tab-hint');
  const tabs = el('nav', 'tabs', hint, tab(visit, 'learn'), tab(visit, 'history'), talk, tab(visit, 'table'));
  const back = button(t('history.live'), () => visit.review(null), 'button main');
  const stepper = el(
    'div',
    'stepper',
    stepButton('‹', t('history.earlier'), () => visit.step(-1)),
    stepButton('›', t('history.later'), () => visit.step(1)),
    back,
  );

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey, metaKey }) {
    if (altKey || metaKey || target instanceof HTMLInputElement) return;
    if (sheetIsOpen() && (key === 'Escape' || !document.querySelector('.sheet .moves'))) return;
    if (key === 'Escape') visit.review(null);
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    closeSheet();
    visit.step(key === 'ArrowLeft' ? -1 : 1);
  }
  addEventListener('keydown', onKey);
  visit.until.addEventListener('abort', () => removeEventListener('keydown', onKey));

  function draw() {
    const reviewing = visit.reviewing !== null;
    const losesFocus = (reviewing ? tabs : stepper).contains(document.activeElement);
    hint.hidden = !visit.coach?.mayHint;
    if (talk) talk.hidden = visit.table.event?.talk === false || Boolean(botLevel(visit.table));
    tabs.hidden = reviewing;
    stepper.hidden = !reviewing;
    if (losesFocus) (reviewing ? back : tabs.closest('main'))?.focus();
  }
  return { elements: [dock(visit), tabs, stepper], draw };
}
