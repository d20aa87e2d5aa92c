// The type of every key in the English catalogues, so that the type checker catches a wrong key. No page loads this
// file.

/**
 * @typedef {keyof typeof import('./en/play.js').default
 *   | keyof typeof import('./en/panels.js').default
 *   | keyof typeof import('./en/people.js').default
 *   | keyof typeof import('./en/embed-code.js').default
 *   | keyof typeof import('./en/talk.js').default
 *   | keyof typeof import('./en/notify.js').default
 *   | keyof typeof import('./en/own-games.js').default
 *   | keyof typeof import('./en/service-worker.js').default
 *   | keyof typeof import('./en/boards.js').default
 *   | keyof typeof import('./en/rules.js').default
 *   | keyof typeof import('./en/family.js').default
 *   | keyof typeof import('./en/record.js').default
 *   | keyof typeof import('./en/bots.js').default
 *   | keyof typeof import('./en/coach.js').default
 *   | keyof typeof import('./en/practice.js').default
 *   | keyof typeof import('./en/learn.js').default
 *   | keyof typeof import('./en/puzzles.js').default
 *   | keyof typeof import('./en/event.js').default
 *   | keyof typeof import('./en/club.js').default
 *   | keyof typeof import('./en/club-desk.js').default
 *   | keyof typeof import('./en/guest.js').default
 *   | keyof typeof import('./en/guest-list.js').default
 *   | keyof typeof import('./en/laptop.js').default
 *   | keyof typeof import('./en/look.js').default
 *   | keyof typeof import('./en/arbiter.js').default
 *   | keyof typeof import('./en/rulings.js').default
 *   | keyof typeof import('./en/tablet.js').default
 *   | keyof typeof import('./en/tablets-sheet.js').default
 *   | keyof typeof import('./en/wall.js').default
 *   | keyof typeof import('./en/watch.js').default
 *   | keyof typeof import('./en/recap.js').default
 *   | keyof typeof import('./en/host.js').default} Key
 */

export {};
