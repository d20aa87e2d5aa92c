// The mixer format. It has no rounds: whoever is ready meets someone new.
import { t } from '../../app/text.js';

/** @type {import('./index.js').EventFormat} */
export const mixer = {
  hasRounds: false,
  casual: true,
  settings: [],
  scoring: ['points', 'record', 'buchholz', 'sonneborn_berger', 'place'],
  roundName: () => '',
  startLabel: () => t('run.start'),
  showsPoints: () => true,
};
