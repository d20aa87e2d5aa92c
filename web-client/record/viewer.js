// One recorded game, to step through by buttons, by arrow keys or from its list of moves.
import { button, el, setText, sheetIsOpen, symbolButton } from '../app/dom.js';
import { toast } from '../app/notices.js';
import { t } from '../app/text.js';
import { Diagram } from '../board/diagram.js';
import { isLong } from '../family/parts.js';
import { effectsOf, ending, moveTitle, scoreOf, SEATS, standing } from '../table/words.js';
import { keepRecord, keptRecord } from './kept.js';
import { openPlayOn } from './play-on.js';
import { asTable, noteText, occasionOf, pairOf, playerOf } from './words.js';

/** @import { Move, Table } from '../types.js' @import { GameRecord } from './read.js' */

/** @type {(table: Table, move: Move, number: number, choose: () => void) => HTMLElement} */
function moveRow(table, move, number, choose) {
  const row = button('', choose, 'move');
  const effects = effectsOf(table, move).map(({ kind, text }) => el('span', `effect ${kind}`, text));
  row.append(
    el('span', 'number', String(number)),
    el('span', 'what', moveTitle(table, move)),
    el('span', 'effects', ...effects),
  );
  return row;
}

/** How it ended, and what else the reader had to say. @type {(record: GameRecord, table: Table) => HTMLElement} */
function verdict({ notes }, table) {
  const over = table.status === 'over';
  const score = scoreOf(table);
  return el(
    'section',
    'record-verdict',
    el(
      'h2',
      {},
      over ? standing(table, null) : t('record.unfinished'),
      score && ' · ',
      score && el('span', 'record-score', score),
    ),
    el('p', {}, over ? ending(table) : t('record.stops')),
    ...notes.map((note) => el('p', 'quiet', noteText(note))),
  );
}

/** The position for a screen reader, since the diagram is a picture. @type {(record: GameRecord, counts: number[]) => string} */
function inWords({ board: { pits, stores } }, counts) {
  const rows = SEATS.map((seat, index) => {
    const held = pits.flatMap(({ name, owner }, pit) => (owner === seat ? `${name} ${counts[pit]}` : []));
    if (stores !== 'none') held.push(t(`record.stores.${stores}`, { count: counts[pits.length + index] }));
    return `${t(`seat.${seat}`)}: ${held.join(', ')}.`;
  });
  return rows.join(' ');
}

/** Scrolls the list alone, so that the board stays in view. @type {(list: HTMLElement, row?: HTMLElement) => void} */
const centre = (list, row) =>
  void (list.scrollTop = row ? row.offsetTop - (list.clientHeight - row.offsetHeight) / 2 : 0);

/** @type {(record: GameRecord, until: AbortSignal) => HTMLElement} */
export function viewer(record, until) {
  const { history, positions } = record;
  const [game, table] = [record.games[record.index], asTable(record)];
  const diagram = new Diagram(record, until);
  const turn = () => history[diagram.ply]?.by ?? record.position.turn;
  const caption = el('p', { class: 'record-caption', role: 'status' });
  const described = el('p', 'unseen');
  const toMove = SEATS.map(() => el('span', 'record-turn', t('record.toMove')));
  const [south, north] = SEATS.map((seat, index) =>
    el(
      'p',
      'record-player',
      el('bdi', 'name', playerOf(game, seat)),
      game.tags[seat] && el('span', 'quiet', t(`seat.${seat}`)),
      toMove[index],
    ),
  );
  const rows = history.map((move, index) => moveRow(table, move, index + 1, () => chooseMove(index + 1)));
  const list = el('ol', 'moves', ...rows.map((row) => el('li', {}, row)));
  const steps = [
    symbolButton('«', t('record.first'), () => goTo(0)),
    symbolButton('‹', t('history.earlier'), () => goTo(diagram.ply - 1)),
    symbolButton('›', t('history.later'), () => goTo(diagram.ply + 1)),
    symbolButton('»', t('record.last'), () => goTo(history.length)),
  ];
  const playOn = button(t('record.playOn'), () => {
    const position = positions[diagram.ply];
    if (position) openPlayOn(record.game, position, turn() ?? (/-N\b/.test(position) ? 'north' : 'south'));
    else toast(t('record.over'));
  });
  const stage = el(
    'div',
    'record-stage',
    el('div', `record-board ${isLong(record.board) ? 'long' : ''}`, north, diagram.element, south, described),
    caption,
    el('div', { class: 'record-steps', role: 'group', 'aria-label': t('record.steps') }, ...steps),
    playOn,
  );

  function draw() {
    const { ply } = diagram;
    const move = history[ply - 1];
    const told = move && [moveTitle(table, move), ...effectsOf(table, move).map(({ text }) => text)].join(' · ');
    setText(caption, move ? t('status.review', { ply, move: told }) : t('history.start'));
    setText(described, inWords(record, diagram.counts));
    toMove.forEach((mark, index) => (mark.hidden = turn() !== SEATS[index]));
    // Not `disabled`, which would drop the keyboard's focus at either end.
    steps.forEach((step, index) =>
      step.setAttribute('aria-disabled', String(ply === (index < 2 ? 0 : history.length))),
    );
    playOn.setAttribute('aria-disabled', String(!positions[ply]));
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    rows[ply - 1]?.setAttribute('aria-current', 'true');
    keepRecord({ ply });
  }

  /** @param {number} ply */
  function goTo(ply, follow = true) {
    if (ply < 0 || ply > history.length) return;
    if (ply === diagram.ply + 1) diagram.play(diagram.ply);
    else diagram.show(ply);
    draw();
    if (follow) centre(list, rows[ply - 1]);
  }

  /** @param {number} ply */
  function chooseMove(ply) {
    goTo(ply, false);
    diagram.element.scrollIntoView({ block: 'nearest' });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const ply = { ArrowLeft: diagram.ply - 1, ArrowRight: diagram.ply + 1, Home: 0, End: history.length }[event.key];
    if (ply === undefined || event.altKey || event.metaKey || event.ctrlKey || sheetIsOpen()) return;
    event.preventDefault();
    goTo(ply);
  }
  addEventListener('keydown', onKey);
  until.addEventListener('abort', () => removeEventListener('keydown', onKey));

  diagram.show(Math.min(keptRecord().ply, history.length));
  draw();
  // The list is not in the page yet.
  requestAnimationFrame(() => centre(list, rows[diagram.ply - 1]));
  return el(
    'div',
    'record-viewer',
    el('header', {}, el('h1', {}, pairOf(game)), el('p', 'quiet', occasionOf(game))),
    stage,
    el(
      'div',
      'record-side',
      verdict(record, table),
      history.length > 0 && el('section', 'record-moves', el('h2', {}, t('panel.history')), list),
    ),
  );
}
