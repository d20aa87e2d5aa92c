// How Kalah is taught. The words are in catalogues/en/games/kalah.js.
import { challenge, find, follow, rule } from '../plan.js';

const NOTHING_OPPOSITE = '1-0-0-2-0-0-2-0-0-3-0-1-19-20-S';

/**
 * The two forms differ only when a last stone lands opposite an empty pit.
 * @param {string} loneStone The rule for that case.
 * @param {string} capture The sentence about captures in the brief.
 */
const kalah = (loneStone, capture) => ({
  setUp: 'kalah',
  rules: [
    rule('kalah.sow', 'E'),
    rule('kalah.again', 'C'),
    rule('kalah.capture', 'B', '3-2-4-0-5-1-2-3-6-1-4-2-8-7-S'),
    rule(loneStone, 'A', NOTHING_OPPOSITE),
    rule('kalah.end', 'F', '0-0-0-0-0-1-3-0-0-2-0-0-24-18-S'),
  ],
  tips: ['kalah.count', 'kalah.order', 'kalah.guard', 'kalah.hunt', 'kalah.ending'],
  brief: ['kalah.sow', 'kalah.again', capture, 'kalah.end'],
  firstLesson: [
    follow('kalah.sow'),
    find('kalah.again'),
    find('kalah.capture', 'A'),
    follow(loneStone),
    follow('kalah.end'),
    challenge('kalah', 'D B', '1-2-0-3-4-2-3-1-8-2-0-4-8-10-S'),
  ],
});

/** @type {Record<string, import('../plan.js').Plan>} */
export default {
  kalah: kalah('kalah.captureAlone', 'kalah.capture'),
  'kalah-standard': kalah('kalah.noCaptureAlone', 'kalah-standard.capture'),
};
