// Records and shows the table talk that arrives. This module loads when the first message does.
import { getSaved } from '../app/device.js';
import { toast } from '../app/notices.js';
import { t, tryText } from '../app/text.js';
import { session } from '../net/session.js';
import { nameOf } from './words.js';

/** @import { Table, Talk } from '../types.js' */

const TALK_KEPT = 50;

/** @type {(table: Table, talk: Talk) => string} */
export function talkLine(table, { from, player, reaction, text }) {
  const name = player === session.player ? t('you') : from ? nameOf(table, from) : t('talk.watcher');
  return t('talk.line', { name, text: text ?? tryText(`reaction.${reaction}`) });
}

/** @type {(view: import('./view.js').TableView, talk: Talk) => void} */
export function receiveTalk(view, talk) {
  if (view.until.aborted || (getSaved('muted') && talk.player !== session.player)) return;
  view.talk = [...view.talk, talk].slice(-TALK_KEPT);
  if (!document.querySelector('.talk-log')) toast(talkLine(view.table, talk), 'talk');
  view.changed.emit();
}
