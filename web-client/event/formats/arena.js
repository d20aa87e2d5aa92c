// The arena format. For a set time, guests are paired again as soon as they finish.
import { t } from '../../app/text.js';

/**
 * Whether the guest forfeited their last game, or it was called off because neither player came.
 * @param {import('../../types.js').You} you
 */
function missedLast({ guest, history }) {
  const last = history[history.length - 1];
  if (!last) return false;
  const ours = last.south.guest === guest ? 'south' : 'north';
  return last.how === 'forfeit' ? last.result !== ours : last.how === 'called_off' && !last.seated[ours];
}

/** @type {import('./index.js').EventFormat} */
export const arena = {
  hasRounds: false,
  casual: false,
  continuous: true,
  settings: ['length_ms'],
  scoring: ['arena', 'streak', 'record', 'place'],
  roundName: () => '',
  startLabel: () => t('run.arena'),
  showsPoints: () => true,

  stepFor({ phase }, you) {
    if (phase === 'ended') return you.place === 1 && you.points ? 'champion' : null;
    if (you.status === 'resting') return missedLast(you) ? 'arena.missed' : 'arena.resting';
    return you.status === 'waiting' && phase === 'running' && you.why !== 'no_table' ? 'arena.pairing' : null;
  },
};
