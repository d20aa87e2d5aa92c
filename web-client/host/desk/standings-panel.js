// The desk's standings, or its bracket. The host sees them even while they are hidden from the guests.
import { button, el, redraw, setText } from '../../app/dom.js';
import { t, tryText } from '../../app/text.js';
import { BracketView } from '../../event/bracket.js';
import { formatOf, textForFormat } from '../../event/formats/index.js';
import { streakMark } from '../../event/streak.js';
import { guestName, pointsText, withdrawalsText } from '../../event/words.js';
import { foldedSection } from '../elements.js';
import { exportButton } from './export-sheet.js';
import { openGuest } from './guest-sheet.js';
import { openMeeting } from './meeting-sheet.js';

/** @import { Standing } from '../../types.js' @import { DeskModel } from './model.js' */

const COLUMNS = /** @type {const} */ (['place', 'name', 'points', 'record', 'buchholz', 'sonneborn_berger']);

/** @param {DeskModel} model */
function makeRow(model) {
  let guest = 0;
  const name = button('', () => openGuest(model, guest), 'desk-standing-name');
  const cells = COLUMNS.map((column) =>
    column === 'name' ? el('th', { scope: 'row' }, name) : el('td', `column-${column}`),
  );
  return {
    element: el('tr', {}, ...cells),
    /** @param {Standing} standing */
    show(standing) {
      const { place, wins, draws, losses } = standing;
      const streak = Boolean(standing.streak) && model.event.phase !== 'ended';
      guest = standing.guest;
      setText(name, guestName(standing));
      COLUMNS.forEach((column, index) => {
        if (column === 'place') setText(cells[index], `${place}`);
        else if (column === 'record') setText(cells[index], `${wins}–${draws}–${losses}`);
        else if (column === 'points')
          redraw(cells[index], [standing.points, streak], () => [
            streak && streakMark(),
            streak && '\u00a0',
            pointsText(standing.points),
          ]);
        else if (column !== 'name') setText(cells[index], pointsText(standing[column]));
      });
    },
  };
}

/** @param {DeskModel} model */
export function standingsPanel(model) {
  /** @type {ReturnType<typeof makeRow>[]} */
  const rows = [];
  const body = el('tbody');
  const headings = COLUMNS.map((column) =>
    el('th', { scope: 'col', class: `column-${column}` }, t(`standings.${column}`)),
  );
  const table = el('table', 'desk-standings', el('thead', {}, el('tr', {}, ...headings)), body);
  const [remark, nothing] = [el('p', 'quiet'), el('p', 'desk-empty')];
  const withdrawn = el('p', 'quiet');
  const bracket = new BracketView(model.until, {
    actionFor({ meeting: number, status }) {
      const meeting = model.meeting(number);
      return meeting && status !== 'bye' ? () => openMeeting(model, meeting) : undefined;
    },
  });
  const method = el('div', 'host-stack quiet');
  const element = el(
    'section',
    { class: 'desk-panel', 'aria-label': t('desk.tab.standings') },
    el('div', 'desk-tools', exportButton(model)),
    foldedSection(t('standings.how'), method),
    remark,
    nothing,
    withdrawn,
    bracket.element,
    table,
  );
  return {
    element,
    draw() {
      const { event } = model;
      const { standings, settings, withdrawals, scoring } = model.desk;
      const format = formatOf(event);
      const begun = standings.some(({ played, points }) => played || points);
      const paragraphs = scoring === 'first' ? ['earlier'] : format.scoring;
      redraw(method, paragraphs, () => paragraphs.map((part) => el('p', {}, tryText(`standings.${part}.how`))));
      // In a bracket, places are known only at the end.
      table.hidden = !begun || (Boolean(event.bracket) && event.phase !== 'ended');
      table.classList.toggle('no-points', !format.showsPoints(event));
      table.classList.toggle('no-tie-breaks', !format.showsPoints(event) || !format.scoring.includes('buchholz'));
      bracket.draw(event);
      setText(nothing, begun || event.bracket ? '' : textForFormat(event, 'standings.none'));
      setText(withdrawn, withdrawalsText(withdrawals));
      setText(remark, settings.hide_scores ? t('standings.hidden') : '');
      while (rows.length < standings.length) {
        rows.push(makeRow(model));
        body.append(rows[rows.length - 1].element);
      }
      for (const row of rows.splice(standings.length)) row.element.remove();
      standings.forEach((standing, index) => rows[index].show(standing));
    },
  };
}
