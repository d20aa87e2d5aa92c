// The knockout format. Its last rounds have names, and it has a champion instead of points.
import { t } from '../../app/text.js';
import { inRounds } from './rounds.js';

/** @import { HostedEvent } from '../../types.js' */

const LAST_ROUNDS = /** @type {const} */ (['final', 'semiFinal', 'quarterFinal']);

/** @type {(event: HostedEvent, round: number) => (typeof LAST_ROUNDS)[number] | undefined} */
const stageOf = ({ final_round }, round) => (final_round ? LAST_ROUNDS[final_round - round] : undefined);

/** @type {import('./index.js').EventFormat} */
export const knockout = {
  ...inRounds,
  closesAtStart: true,
  settings: [...inRounds.settings, 'seeds', 'seed_by_rating'],
  scoring: ['knockout'],

  roundName(event, round) {
    const stage = stageOf(event, round);
    return stage ? t(`round.${stage}`) : inRounds.roundName(event, round);
  },

  startLabel(event) {
    const stage = stageOf(event, event.round + 1);
    return stage ? t(`run.${stage}`) : inRounds.startLabel(event);
  },

  // A knockout that an older version ran has no bracket, so it keeps showing its points.
  showsPoints: ({ round, final_round }) => round > 0 && !final_round,

  stepFor(event, { guest, status, place, history }) {
    const last = history[history.length - 1];
    if (!event.final_round || !last) return null;
    if (event.phase === 'ended') return place === 1 ? 'champion' : null;
    if (status !== 'waiting' && status !== 'resting') return null;
    if (last.awaits_host) return 'noResult';
    const won =
      last.round === event.round && last.result !== 'draw' && last.result && last[last.result]?.guest === guest;
    return won && status === 'waiting' && event.phase === 'running'
      ? `through.${stageOf(event, event.round + 1) ?? 'next'}`
      : null;
  },
};
