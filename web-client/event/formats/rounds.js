// The defaults for every format that is played in rounds.
import { t } from '../../app/text.js';

/** @type {import('./index.js').EventFormat} */
export const inRounds = {
  hasRounds: true,
  casual: false,
  settings: ['break_ms'],
  scoring: ['points', 'record', 'buchholz', 'sonneborn_berger', 'place'],
  roundName: (_, round) => t('round.number', { round }),
  startLabel: ({ round }) => t('run.round', { round: round + 1 }),
  showsPoints: () => true,
};
