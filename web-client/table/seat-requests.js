// Handles "That's me": asking for a seat from a device that does not hold it, and answering someone who asks.
import { button, closeSheet, el } from '../app/dom.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { nameOf, otherSeat, SEATS } from './words.js';

/**
 * @import { Prompt } from './prompt.js'
 * @import { TableView } from './view.js'
 */

/** @param {TableView} view */
export const attach = (view) => (view.seatRequestPrompt = () => requestPrompt(view));

/** @param {TableView} view */
export function askForSeat(view) {
  const choices = SEATS.map((seat) =>
    button(t('asking.seat', { name: nameOf(view.table, seat) }), async () => {
      if (await view.ask('ask_for_seat', { seat })) closeSheet();
    }),
  );
  openSheet(t('asking.title'), () => [
    el('p', {}, t('asking.text')),
    el('div', 'choices', ...choices),
    el('a', { class: 'text-button', href: 'me' }, t('asking.key')),
  ]);
}

/** @type {(view: TableView) => Prompt | null} */
function requestPrompt(view) {
  const { table } = view;
  const { you, requests } = table;
  // The seat's holder may still refuse a request that the opponent has granted.
  const asked = requests.find(({ seat, state }) => !you || state === 'open' || (state === 'granted' && seat === you));
  if (!asked || table.status !== 'playing') return null;
  const { request, seat, state } = asked;
  const id = `request ${request} ${state}`;
  if (!you) {
    const text = t(`asking.${state}`, { name: nameOf(table, otherSeat(seat)), number: request });
    const sit = () => button(t('action.takeSeat'), () => view.ask('join'), 'button main');
    return { id, text, actions: () => (state === 'granted' ? [sit()] : []) };
  }
  /** @type {(label: string, accept: boolean) => HTMLElement} */
  const answer = (label, accept) => button(label, () => view.ask('answer_request', { request, accept }));
  const decline = () => answer(t('asking.decline'), false);
  if (seat === you) return { id, text: t('asking.yours'), actions: () => [decline()] };
  const text = t('asking.theirs', { name: nameOf(table, seat), number: request });
  return { id, text, actions: () => [answer(t('asking.accept'), true), decline()] };
}
