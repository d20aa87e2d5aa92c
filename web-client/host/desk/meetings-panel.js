// The desk's list of the meetings in play and the latest results.
import { button, el, redraw, setText } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { meetingRow } from './meeting-sheet.js';
import { rowList } from './row-list.js';

/** @param {import('./model.js').DeskModel} model */
export function meetingsPanel(model) {
  const [open, over] = [rowList('desk-grid'), rowList('desk-grid')];
  const [nothing, featured] = [el('p', 'desk-empty'), el('div', 'desk-approval')];
  const finished = el(
    'div',
    'host-stack',
    el('div', {}, el('h2', {}, t('tables.finished')), el('p', 'host-hint', t('tables.finished.hint'))),
    over.element,
  );
  const label = { class: 'desk-panel', 'aria-label': t('desk.tab.meetings') };
  return {
    element: el('section', label, featured, nothing, open.element, finished),
    draw() {
      const { meetings, settings } = model.desk;
      const inPlay = meetings.filter(({ status }) => status !== 'over');
      const ended = meetings.filter(({ status }) => status === 'over');
      inPlay.sort((a, b) => (a.number ?? Infinity) - (b.number ?? Infinity) || a.meeting - b.meeting);
      ended.sort((a, b) => b.meeting - a.meeting);
      open.show(inPlay.map((meeting) => meetingRow(model, meeting)));
      over.show(ended.map((meeting) => meetingRow(model, meeting)));
      finished.hidden = ended.length === 0;
      setText(nothing, inPlay.length ? '' : t(model.event.round ? 'tables.none' : 'tables.notYet'));
      const number = settings.featured;
      const release = () => model.configure({ featured: null });
      redraw(featured, number, () =>
        number ? [el('span', 'quiet', t('tables.featuring', { number })), button(t('tables.unfeature'), release)] : [],
      );
    },
  };
}
