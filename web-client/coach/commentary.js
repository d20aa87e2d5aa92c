// Shows the coach's comment on the current move of a review, and marks the better move on the board.
import { button, el, redraw } from '../app/dom.js';
import { explain } from '../app/notices.js';
import { t } from '../app/text.js';
import { entryOf } from '../board/directions.js';
import { originOf } from '../board/stones.js';
import { asTable } from '../record/words.js';
import { botLevel, moveTitle, scoreOf, sentenceAbout, statusText } from '../table/words.js';
import { playBot } from './bots.js';
import { showBetterMove, tryMove } from './navigation.js';
import { certaintyText, costText, leadText, moveName, reasonText, summaryOf } from './words.js';

/**
 * @import { Viewing } from '../record/viewer.js'
 * @import { Review } from './review.js'
 * @import { ReviewedMove } from '../types.js'
 * @typedef {{label: string, act: () => unknown, style?: string}} Action
 * @typedef {{heading: string, text?: string, exact?: boolean, mistake?: boolean, actions: (Action | false)[]}} Comment
 */

/** @type {(viewing: Viewing, verdict: ReviewedMove) => Action} */
function tryAgain({ line: { game }, table, until }, { ply, by }) {
  const level = botLevel(table);
  const options = { game: game.game, position: game.positions[ply] ?? undefined, seat: by, ...(level && { level }) };
  return { label: sentenceAbout(table, by, 'review.tryAgain'), act: () => playBot(options, until) };
}

/** @type {(viewing: Viewing, review: Review, after: number) => Action | false} */
function nextTurningPoint(viewing, { turningPoints }, after) {
  const next = turningPoints.find((ply) => ply > after);
  return (
    next !== undefined && { label: t('review.next'), act: () => showBetterMove(viewing, next), style: 'text-button' }
  );
}

/** @type {(line: import('../record/line.js').Line, table: import('../types.js').Table) => string} */
function resultText({ shown, branch }, table) {
  const ended = branch === null ? table : { ...asTable(shown), you: table.you, seats: table.seats, event: table.event };
  return [statusText(ended, null), scoreOf(ended)].filter(Boolean).join(', ');
}

/** @type {(viewing: Viewing, branch: number, review: Review | null) => Comment} */
function onOtherLine(viewing, branch, review) {
  const { line, table } = viewing;
  const back = () => line.goToGame(branch, { showsNextMove: Boolean(review?.turningPoints.includes(branch)) });
  const moves = line.moves.map((move, ply) => line.shown.history[ply]?.sheet ?? move);
  return {
    heading: t('analysis.otherLine', { moves: moves.slice(branch).join(' ') }),
    text: line.position ? t('analysis.goOn') : resultText(line, table),
    actions: [{ label: t('history.live'), act: back, style: 'button main' }],
  };
}

/** @type {(viewing: Viewing, review: Review) => Comment} */
function onWholeGame(viewing, { turningPoints, verdicts, done }) {
  const judged = turningPoints.flatMap((ply) => verdicts[ply] ?? []);
  if (!judged.length) return { heading: t(done ? 'review.steady' : 'review.looking'), actions: [] };
  const { ply, text } = summaryOf(viewing.table, judged);
  const see = { label: t('review.show'), act: () => showBetterMove(viewing, ply), style: 'button main' };
  return { heading: text, actions: [see] };
}

/** @type {(viewing: Viewing, review: Review, verdict: ReviewedMove) => Comment} */
function onBetterMove(viewing, review, verdict) {
  const { table } = viewing;
  const { ply, best, exact } = verdict;
  const better = moveName(table.board, best);
  const move = table.history[ply];
  // Name both moves in full and in the same way, because they may begin from the same pit.
  const made = table.board.choices
    ? sentenceAbout(table, move.by, 'move.placed', {
        move: moveName(table.board, { move: move.move, start: originOf(move), entry: entryOf(move) }),
      })
    : moveTitle(table, move);
  return {
    heading: t('review.mistake', { move: made, cost: costText(table, verdict) }),
    text: t('review.better', { move: better, why: reasonText(table.game, best.reason) }),
    exact,
    mistake: true,
    actions: [
      { label: t('review.play'), act: () => tryMove(viewing, best.move) },
      { ...tryAgain(viewing, verdict), style: 'button main' },
      nextTurningPoint(viewing, review, ply),
    ],
  };
}

/** @type {(viewing: Viewing, review: Review, verdict: ReviewedMove) => Comment} */
function onMove(viewing, review, verdict) {
  const { line, table } = viewing;
  const { ply, cost, exact, best } = verdict;
  const after = review.valueAfter(ply + 1);
  const text = line.position || line.ply < review.length ? after && leadText(table, after) : resultText(line, table);
  const heading = costText(table, verdict);
  if (heading) {
    const show = { label: t('review.showBetter'), act: () => showBetterMove(viewing, ply), style: 'button main' };
    return { heading, text, exact, mistake: true, actions: [show] };
  }
  const praise = best.reason.kind === 'only' ? 'only' : cost ? 'fair' : exact ? 'best' : 'good';
  return { heading: t(`review.move.${praise}`), text, exact, actions: [nextTurningPoint(viewing, review, ply)] };
}

/** @type {(viewing: Viewing, review: Review | null) => Comment} */
function commentOn(viewing, review) {
  const { line, table } = viewing;
  if (line.branch !== null) return onOtherLine(viewing, line.branch, review);
  if (!review) return { heading: t('analysis.goOn'), actions: [] };
  if (review.refusal) {
    const temporary = ['rate_limited', 'unavailable'].includes(review.refusal.code);
    return {
      heading: '',
      text: explain(review.refusal),
      actions: [temporary && { label: t('review.retry'), act: () => review.begin() }],
    };
  }
  const verdict = review.verdicts[line.showsNextMove ? line.ply : line.ply - 1];
  if (!verdict) return onWholeGame(viewing, review);
  return (line.showsNextMove && costText(table, verdict) ? onBetterMove : onMove)(viewing, review, verdict);
}

/** @type {(viewing: Viewing, review: Review | null) => HTMLElement} */
export function commentary(viewing, review) {
  const { line, viewerBoard, table, until } = viewing;
  const [words, buttons] = [el('div', { role: 'status' }), el('div', 'actions')];
  const element = el('section', { class: 'commentary', tabindex: '-1', 'aria-label': t('review.title') });
  element.append(words, buttons);
  /** @type {Action[]} */
  let actions = [];

  function draw() {
    const { heading, text, exact, mistake = false, actions: offered } = commentOn(viewing, review);
    actions = offered.flatMap((action) => action || []);
    element.classList.toggle('mistake', mistake);
    const certainty =
      exact !== undefined && el('span', exact ? 'sureness proved' : 'sureness', certaintyText({ exact }));
    redraw(words, [heading, text, exact], () => [
      heading && el('p', 'commentary-heading', heading),
      el('p', {}, text, ' ', certainty),
    ]);
    // A button is kept while its label is unchanged, so it looks up its action at the time of the tap.
    redraw(buttons, actions, () =>
      actions.map(({ label, style }, index) => button(label, () => actions[index].act(), style)),
    );
  }

  function mark() {
    const verdict = line.showsNextMove ? review?.verdicts[line.ply] : undefined;
    const better = verdict && costText(table, verdict) ? verdict.best.start : undefined;
    viewerBoard.board.mark('advised', [better]);
    viewerBoard.board.mark('regretted', better === undefined ? [] : [originOf(table.history[line.ply])]);
    if (verdict) for (const earlier of ['origin', 'changed']) viewerBoard.board.mark(earlier, []);
  }
  for (const signal of [line.changed, review?.changed]) signal?.listen(draw, until);
  for (const signal of [viewerBoard.drawn, review?.changed]) signal?.listen(mark, until);
  draw();
  return element;
}
