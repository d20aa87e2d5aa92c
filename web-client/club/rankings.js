// A club's season table and its ratings. The club's page and its desk both show them.
import { optionsOf } from '../app/choice-fields.js';
import { button, el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { pointsText } from '../event/words.js';
import { gameName } from '../table/words.js';
import { seasonName } from './words.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { RatingRow, SeasonRow } from '../types.js'
 * @import { Club, LiveClub } from './live-club.js'
 * @typedef {{element: HTMLElement, draw: (club: Club) => void}} Section
 */

/**
 * @template Row
 * @typedef {{heading: string, style: string, text: (row: Row) => string}} Column
 */

const ROWS_AT_FIRST = 10;
const ROWS_MORE = 100;

/** @param {SeasonRow | RatingRow} row */
function nameCell({ name, you }) {
  const shown = name ? el('bdi', {}, name) : el('span', 'quiet', t('club.unnamed'));
  return el('th', { scope: 'row' }, shown, you && ' ', you && el('span', 'club-mark', t('you')));
}

/**
 * A table that shows its first rows and the reader's own, and more on request.
 * @template {SeasonRow | RatingRow} Row
 * @param {string} label
 * @param {Column<Row>[]} columns
 */
function rankingTable(label, columns) {
  let limit = ROWS_AT_FIRST;
  /** @type {Row[]} */
  let rows = [];
  const headings = [
    el('th', { scope: 'col' }, el('span', { 'aria-hidden': 'true' }, '#'), el('span', 'unseen', t('club.place'))),
    el('th', { scope: 'col' }, t('club.member')),
    ...columns.map(({ heading, style }) => el('th', { scope: 'col', class: style }, heading)),
  ];
  const body = el('tbody');
  const head = el('thead', {}, el('tr', {}, ...headings));
  const table = el('table', { class: 'club-table', 'aria-label': label }, head, body);
  const more = button(t('club.more'), () => show(rows, limit + ROWS_MORE), 'text-button');

  /** @param {Row} row */
  const rowElement = (row) =>
    el(
      'tr',
      row.you ? 'club-own-row' : {},
      el('td', {}, `${row.place}`),
      nameCell(row),
      ...columns.map(({ style, text }) => el('td', style, text(row))),
    );

  /** @param {Row[]} allRows */
  function show(allRows, most = limit) {
    [rows, limit] = [allRows, most];
    const shown = rows.filter(({ you }, index) => you || index < limit);
    redraw(body, shown, () => shown.map(rowElement));
    table.hidden = rows.length === 0;
    more.hidden = shown.length === rows.length;
  }
  return { element: el('div', 'club-stack', table, more), show };
}

/** @type {(live: LiveClub, ...foot: Child[]) => Section} */
export function seasonSection(live, ...foot) {
  const seasons = el('select', { 'aria-label': t('club.season') });
  seasons.onchange = () => live.chooseSeason(Number(seasons.value));
  /** @type {Column<SeasonRow>[]} */
  const columns = [
    { heading: t('club.evenings'), style: '', text: ({ evenings }) => `${evenings}` },
    { heading: t('club.record'), style: 'club-detail', text: (row) => `${row.wins}–${row.draws}–${row.losses}` },
    { heading: t('club.points'), style: 'club-figure', text: ({ points }) => pointsText(points) },
  ];
  const table = rankingTable(t('club.table'), columns);
  const remark = el('p', 'club-hint');
  const head = el('div', 'club-section-head', el('h2', {}, t('club.table')), seasons);
  return {
    element: el('section', 'club-section club-season', head, table.element, remark, ...foot),
    draw(club) {
      const numbers = Array.from({ length: club.seasons.length + 1 }, (_, season) => season).reverse();
      const options = numbers.map((season) => [`${season}`, seasonName(club.seasons, season)]);
      redraw(seasons, options, () => optionsOf(options));
      seasons.value = `${live.season ?? club.season}`;
      seasons.hidden = club.seasons.length === 0;
      table.show(club.table ?? []);
      redraw(remark, Boolean(club.table), () => [t(club.table ? 'club.table.how' : 'club.table.none')]);
    },
  };
}

/** @type {(...foot: Child[]) => Section} */
export function ratingsSection(...foot) {
  /** @type {Column<RatingRow>[]} */
  const columns = [
    { heading: t('club.played'), style: '', text: ({ played }) => `${played}` },
    { heading: t('club.deviation'), style: 'club-detail', text: ({ deviation }) => `±${deviation}` },
    { heading: t('club.rating'), style: 'club-figure', text: (row) => `${row.rating}${row.provisional ? '?' : ''}` },
  ];
  /** @type {Map<string, ReturnType<typeof rankingTable<RatingRow>>>} */
  const tables = new Map();
  /** @param {string} game */
  function tableFor(game) {
    const table = tables.get(game) ?? rankingTable(t('club.ratings.of', { game: gameName(game) }), columns);
    tables.set(game, table);
    return table;
  }
  const [lists, remark] = [el('div', 'club-stack'), el('p', 'club-hint')];
  return {
    element: el('section', 'club-section club-ratings', el('h2', {}, t('club.ratings')), lists, remark, ...foot),
    draw({ ratings }) {
      const games = ratings.map(({ game }) => game);
      redraw(lists, games, () => games.flatMap((game) => [el('h3', {}, gameName(game)), tableFor(game).element]));
      for (const { game, rows } of ratings) tableFor(game).show(rows);
      redraw(remark, games.length > 0, () => [t(games.length ? 'club.ratings.how' : 'club.ratings.none')]);
    },
  };
}
