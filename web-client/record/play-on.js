// A new table from one of a record's positions.
import { button, el } from '../app/dom.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { ask } from '../net/session.js';
import { openSheet } from '../panels/sheet.js';
import { other } from '../table/words.js';

/** @type {(game: string, position: string, turn: import('../types.js').Seat) => void} */
export function openPlayOn(game, position, turn) {
  openSheet(t('record.playOn'), (closed) => {
    /** @param {object} wishes */
    async function create(wishes) {
      const table = await ask('create', { game, position, ...wishes });
      if (table && !closed.aborted) go(tablePath(table.table));
    }
    return [
      el('p', {}, t('record.playOn.text', { seat: t(`seat.${turn}`) })),
      button(t('record.playOn.local'), () => create({ opponent: 'local' }), 'button main'),
      ...[turn, other(turn)].map((seat) =>
        button(t('record.playOn.friend', { seat: t(`seat.${seat}`) }), () => create({ opponent: 'friend', seat })),
      ),
    ];
  });
}
