// The analysis board. It shows a value on every pit, lists the moves best first, and lets any of them be tried.
import { toggle } from '../app/choice-fields.js';
import { getSaved, setSaved } from '../app/device.js';
import { button, closeSheet, el, redraw, setText } from '../app/dom.js';
import { explain, toast } from '../app/notices.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { sentenceAbout } from '../table/words.js';
import { Analysis } from './analysis.js';
import { tryMove } from './navigation.js';
import { moveName, reasonText, shortValue, valueText } from './words.js';

/**
 * @import { Viewing } from '../record/viewer.js'
 * @import { ValuedMove } from '../types.js'
 */

/** A board with choices can have hundreds of whole moves. Tapping a pit lists the rest of its own. */
const MOST_LISTED = 8;
const MOST_FROM_A_PIT = 40;

/**
 * Gives a value's CSS classes. Every move whose rounded value equals the best one's is styled as best.
 * @type {(option: ValuedMove, best: ValuedMove) => string}
 */
function styleOf(option, best) {
  const text = shortValue(option);
  const isBest = text === shortValue({ value: best.value, exact: option.exact });
  return ['worth', option.exact && 'proved', isBest && 'best', text.length > 3 && 'long'].filter(Boolean).join(' ');
}

/** @type {(viewing: Viewing, option: ValuedMove, best: ValuedMove) => HTMLElement} */
function optionRow(viewing, option, best) {
  const { game, board } = viewing.table;
  function play() {
    closeSheet();
    return tryMove(viewing, option.move);
  }
  const move = moveName(board, option);
  // The reason "quiet" is left out, because it makes sense only for a good move.
  const reason = option.reason.kind !== 'quiet' && el('small', 'quiet', reasonText(game, option.reason));
  const row = button('', play, 'move');
  row.append(
    el('span', { class: styleOf(option, best), 'aria-hidden': 'true' }, shortValue(option)),
    el('span', 'what', t('analysis.option', { move, value: valueText(game, option) }), ' ', reason),
  );
  return el('li', {}, row);
}

/** @type {(viewing: Viewing, options: ValuedMove[], pit: number) => void} */
function playFrom(viewing, options, pit) {
  const { line, table } = viewing;
  const { name, owner } = table.board.pits[pit];
  const own = options.filter(({ start }) => start === pit);
  if (!line.position || !line.turn) toast(t('record.over'));
  else if (owner !== line.turn) toast(sentenceAbout(table, line.turn, 'analysis.turn'));
  else if (own.length === 1) tryMove(viewing, own[0].move);
  else if (own.length) {
    const rows = own.slice(0, MOST_FROM_A_PIT).map((option) => optionRow(viewing, option, options[0]));
    openSheet(t('analysis.from', { pit: name }), () => [el('ol', 'moves options-list', ...rows)]);
  } else if (options.length) toast(t('error.illegal_move'));
  else if (table.board.choices) toast(t('analysis.wait'));
  else tryMove(viewing, name);
}

/** @type {(viewing: Viewing, review: import('./review.js').Review | null) => HTMLElement} */
export function analysisBoard(viewing, review) {
  const { line, viewerBoard, table, until } = viewing;
  const analysis = new Analysis(viewing);
  const [note, list] = [el('p', 'quiet small'), el('ol', 'options-list')];
  const valuesSwitch = toggle(t('analysis.switch'), getSaved('values'), (checked) => {
    setSaved('values', checked);
    follow();
  });
  const heading = el('h2', {}, t('analysis.title'));
  const element = el('section', { class: 'analysis', tabindex: '-1' }, heading, valuesSwitch, note, list);
  const refused = () => Boolean(review?.ofLiveGame);

  function drawPits() {
    const options = viewerBoard.animating ? [] : (analysis.result?.moves ?? []);
    // While the review points at a better move, hide the values unless all are exact. Two estimates could contradict
    // each other.
    const contested = line.showsNextMove && !(review?.verdicts[line.ply]?.exact && options.every(({ exact }) => exact));
    table.board.pits.forEach(({ owner }, pit) => {
      const { element, bowl } = viewerBoard.board.holes[pit];
      const option = options.find(({ start }) => start === pit);
      element.classList.toggle('across', owner !== viewerBoard.near);
      element.classList.toggle('to-try', Boolean(option));
      const label = option && !contested && [styleOf(option, options[0]), shortValue(option)];
      redraw(bowl, label, () => [label && el('span', label[0], label[1])]);
    });
  }

  function noteText() {
    const { result, refusal } = analysis;
    if (!getSaved('values')) return '';
    if (!line.position || !line.turn) return t('analysis.over');
    if (refusal) return explain(refusal);
    if (!result) return t('analysis.wait');
    const key = result.moves.every(({ exact }) => exact) ? 'proved' : result.done ? 'estimated' : 'sharpening';
    const whose = sentenceAbout(table, line.turn, 'analysis.whose');
    return `${whose} ${t(`analysis.note.${key}`)}`;
  }

  function draw() {
    const options = analysis.result?.moves.slice(0, MOST_LISTED) ?? [];
    element.hidden = refused();
    element.classList.toggle('on', getSaved('values'));
    setText(note, noteText());
    redraw(list, [line.ply, options], () => options.map((option) => optionRow(viewing, option, options[0])));
    drawPits();
  }

  function follow() {
    analysis.follow(getSaved('values') && !refused());
    draw();
  }
  // Listen to the board, because it is drawn first after each change of position.
  for (const signal of [viewerBoard.drawn, review?.changed]) signal?.listen(follow, until);
  analysis.changed.listen(draw, until);
  viewerBoard.pitTapped.listen((pit) => {
    if (getSaved('values') && !refused()) playFrom(viewing, analysis.result?.moves ?? [], pit);
  }, until);
  follow();
  return element;
}
