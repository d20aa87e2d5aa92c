// The Swiss format: a set number of rounds, in which guests with similar scores meet.
import { inRounds } from './rounds.js';

/** @type {import('./index.js').EventFormat} */
export const swiss = {
  ...inRounds,
  settings: [...inRounds.settings, 'rounds', 'seed_by_rating'],
  scoring: ['points', 'record', 'buchholz', 'sonneborn_berger', 'unplayed', 'place'],
  // Enough rounds to leave one guest unbeaten, plus one because games can be drawn, but never so many that two guests
  // must meet twice.
  suggestedRounds: (guests) => Math.min(Math.ceil(Math.log2(guests)) + 1, guests - 1 + (guests % 2)),
};
