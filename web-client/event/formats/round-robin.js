// The round-robin format, in which everyone meets everyone once.
import { inRounds } from './rounds.js';

/** @type {import('./index.js').EventFormat} */
export const roundRobin = { ...inRounds, scoring: [...inRounds.scoring, 'withdrawn'] };
