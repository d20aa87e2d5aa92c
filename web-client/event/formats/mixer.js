// The mixer format. It has no rounds: whoever is ready meets someone new.
import { t } from '../../app/text.js';

/** @type {import('./index.js').EventFormat} */
export const mixer = {
  hasRounds: false,
  casual: true,
  settings: [],
  scoring: ['mixer', 'record'],
  roundName: () => '',
  startLabel: () => t('run.start'),
  showsPoints: () => true,
};
