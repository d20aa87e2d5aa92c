// Calls guests to their tables: as cards while there are few, and as an index of names when there are many.
import { el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { guestName, tableName } from '../event/words.js';
import { SEATS } from '../table/words.js';
import { PagedList } from './paged-list.js';

/**
 * @import { Meeting } from '../event/types.js'
 * @typedef {{name: string, table: number | null, seated: boolean}} Entry
 */

// Guests without phones count as seated at once, and the wall is all that calls them.
const BOARD_CALL_MS = 60_000;
const CARDS = { band: 3, stage: 9 };
const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' }).compare;

/**
 * A long name is cut short, but never the number that tells two of that name apart.
 * @type {(name: string, seated: boolean) => HTMLElement}
 */
function nameTag(name, seated) {
  const [, words, number] = /^(.*?)( #\d+)?$/s.exec(name) ?? [];
  return el('p', seated ? 'wall-name seated' : 'wall-name', el('bdi', {}, words), number);
}

/** @type {(meeting: Meeting) => Entry[]} */
const entriesOf = (meeting) =>
  SEATS.flatMap((seat) => {
    const guest = meeting[seat];
    const seated = meeting.status === 'called' && meeting.seated[seat];
    return guest ? { name: guestName(guest), table: meeting.number, seated } : [];
  });

/** @type {(meeting: Meeting, calling: boolean) => HTMLElement} */
function card(meeting, calling) {
  const names = entriesOf(meeting).map(({ name, seated }) => nameTag(name, seated));
  const title = el('h3', {}, tableName(meeting.number), meeting.board && el('small', {}, t('meeting.board')));
  return el('li', calling ? 'wall-call calling' : 'wall-call', title, ...names);
}

/** @param {Entry} entry */
const initial = ({ name }) => [...name][0].toLocaleUpperCase();

export class Calls {
  #title = el('h2');
  #cards = el('ol', 'wall-cards');
  #few = el('section', 'wall-few', this.#title, this.#cards);
  /** @type {PagedList<Entry>} */
  #index = new PagedList({
    style: 'wall-index',
    rowEm: 1.55,
    columnEm: 11,
    row: ({ name, table, seated }) => el('li', {}, nameTag(name, seated), el('strong', {}, String(table))),
    span: (first, last) => t('wall.span', { first: initial(first), last: initial(last) }),
  });
  element = el('div', 'wall-calls', this.#few, this.#index.element);

  /** @type {Map<number, number>} When each meeting at a board was first seen. */
  #seenAt = new Map();

  /**
   * The meetings whose guests may still be looking for their table.
   * @param {Meeting[]} meetings
   */
  among(meetings) {
    const now = performance.now();
    const boards = meetings.filter(({ board, number }) => board && number !== null);
    this.#seenAt = new Map(boards.map(({ meeting }) => [meeting, this.#seenAt.get(meeting) ?? now]));
    return meetings.filter(({ status, game, meeting }) =>
      status === 'called'
        ? game === 1
        : status === 'playing' && now - (this.#seenAt.get(meeting) ?? -Infinity) < BOARD_CALL_MS,
    );
  }

  /**
   * @param {Meeting[]} called
   * @param {Meeting[]} settled Wooden boards in play, which are listed if nobody is being called or there is room.
   * @param {'band' | 'stage'} room
   */
  draw(called, settled, room) {
    const all = [...called, ...settled];
    const meetings = !called.length || all.length <= CARDS[room] ? all : called;
    const asCards = meetings.length <= CARDS[room];
    this.element.hidden = !meetings.length;
    this.element.dataset.room = room;
    this.#few.hidden = !asCards;
    this.#index.element.hidden = asCards;
    const cards = asCards ? meetings : [];
    const facts = cards.map(({ number, south, north, seated, status }) => [number, south, north, seated, status]);
    this.#cards.dataset.count = String(cards.length);
    redraw(this.#title, called.length > 0, () => [t(called.length ? 'wall.calling' : 'wall.atBoards')]);
    redraw(this.#cards, [facts, called.length], () => cards.map((meeting) => card(meeting, called.includes(meeting))));
    const entries = asCards ? [] : meetings.flatMap(entriesOf).sort((a, b) => byName(a.name, b.name));
    this.#index.draw(t(called.length ? 'wall.findName' : 'wall.atBoards'), entries);
  }
}
