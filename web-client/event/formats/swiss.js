// The Swiss system: a set number of rounds in which like scores meet.
import { inRounds } from './rounds.js';

/** @type {import('./index.js').EventFormat} */
export const swiss = {
  ...inRounds,
  settings: [...inRounds.settings, 'rounds'],
  scoring: ['points', 'record', 'buchholz', 'sonneborn_berger', 'unplayed', 'place'],
  // Enough to leave one guest unbeaten, and one more since games can be drawn. Never so many that guests meet twice.
  suggestedRounds: (guests) => Math.min(Math.ceil(Math.log2(guests)) + 1, guests - 1 + (guests % 2)),
};
