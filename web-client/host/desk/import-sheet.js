// Importing a guest list: where it comes from, and how it is to be read.
import { optionsOf, toggle } from '../../app/choice-fields.js';
import { controlsIn, el, fill, setText } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { openSheet } from '../../app/sheet.js';
import { encodingChoice } from '../../files/encoding-choice.js';
import { Unreadable } from '../../files/unreadable.js';
import { MOST_BYTES, MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS } from '../guest-list/limits.js';
import { readGuestList } from '../guest-list/read.js';
import { folded, stacked } from '../elements.js';
import { columnOptions, statusChoice } from './import-status.js';
import { importPreview } from './import-preview.js';

/** @import { Choice, GuestList } from '../guest-list/read.js' @import { Child } from '../../app/dom.js' */

const TYPING_PAUSE_MS = 300;

/** @param {Unreadable} refusal */
const wordsFor = ({ fault, line }) =>
  t(`import.fault.${fault}`, { line, megabytes: MOST_MEGABYTES, rows: MOST_ROWS, columns: MOST_COLUMNS });

/** @type {(list: GuestList, wish: (change: Partial<Choice>) => void) => Child[]} */
function columnChoice({ columns, choice }, wish) {
  const each = columnOptions(columns);
  const whole = /** @type {const} */ (['line', 'cells']).map((way) => [JSON.stringify(way), t(`import.${way}`)]);
  const unchosen = choice.name === null ? [['null', t('pair.choose')]] : [];
  const name = el('select', {}, ...optionsOf([...unchosen, ...each, ...(choice.headed ? [] : whole)]));
  const surname = el('select', {}, ...optionsOf([['null', t('import.noSurname')], ...each]));
  name.value = JSON.stringify(choice.name);
  surname.value = JSON.stringify(choice.surname);
  name.onchange = () => wish({ name: JSON.parse(name.value), surname: null });
  surname.onchange = () => wish({ name: choice.name, surname: JSON.parse(surname.value) });
  return [
    columns.length > 1 && field(t('import.name'), name),
    columns.length > 1 && typeof choice.name === 'number' && field(t('import.surname'), surname),
    toggle(t('import.headed'), choice.headed, (headed) => wish({ headed })),
  ];
}

/** @param {import('./model.js').Hosting} hosting */
export function openImport(hosting) {
  const file = el('input', { type: 'file', class: 'desk-file' });
  const pasted = el('textarea', { rows: '3', placeholder: t('import.example'), spellcheck: 'false' });
  const complaint = el('p', { class: 'host-complaint', role: 'alert' });
  const [choices, answers] = [el('div', 'host-stack'), el('div', 'host-stack')];
  const encodings = encodingChoice((encoding) => wish({ encoding }));
  const columns = folded(t('import.columns'), choices);
  const preview = importPreview(hosting);
  /** @type {Uint8Array | string} */
  let input = '';
  /** @type {Partial<Choice>} */
  let wishes = {};
  let typing = 0;

  /** @param {GuestList} list */
  function show(list) {
    const { name, status, headed } = list.choice;
    // The choices are drawn again after each change, and the focus must stay where it was.
    const focused = [choices, answers].map((part) =>
      controlsIn(part).findIndex((each) => each === document.activeElement),
    );
    fill(choices, columnChoice(list, wish));
    fill(answers, statusChoice(list, wish));
    columns.hidden = false;
    answers.hidden = !answers.firstChild;
    [choices, answers].forEach((part, at) => controlsIn(part)[focused[at]]?.focus());
    if (name === null) {
      columns.open = true;
      setText(complaint, t(headed ? 'import.whichColumn' : 'import.whichPart'));
    }
    return preview.show(name === null || status === null ? null : list);
  }

  /** Settles once the preview is on the page. */
  async function read() {
    setText(complaint, '');
    try {
      if (input !== '') return show(readGuestList(input, wishes));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const asking = error.fault === 'encoding' && typeof input !== 'string' && encodings.ask(input, error.line);
      if (!asking) setText(complaint, wordsFor(error));
    }
    columns.hidden = answers.hidden = true;
    preview.show(null);
  }

  /** @param {Partial<Choice>} change */
  async function wish(change) {
    // Another encoding or another top row may give other columns, so the choices among them start again.
    const afresh = 'encoding' in change || 'headed' in change;
    wishes = { ...(afresh ? { encoding: wishes.encoding } : wishes), ...change };
    await read();
    // On a phone, what a choice brings up starts below the edge of the screen.
    if ('encoding' in change) encodings.element.scrollIntoView();
    if ('status' in change) answers.scrollIntoView();
  }

  /** @param {Uint8Array | string} list */
  function take(list) {
    [input, wishes] = [list, {}];
    encodings.clear();
    return read();
  }

  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    clearTimeout(typing);
    pasted.value = '';
    take('');
    try {
      // One byte over the limit is enough to be refused.
      if (chosen) await take(new Uint8Array(await chosen.slice(0, MOST_BYTES + 1).arrayBuffer()));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      setText(complaint, t('import.unopened'));
    }
    // On a phone, the outcome starts below the edge of the screen.
    [complaint, encodings.element, columns].find((each) => each.offsetParent)?.scrollIntoView();
  };
  // Otherwise the same file, mended and chosen again, is no change.
  file.onclick = () => void (file.value = '');
  pasted.oninput = () => {
    file.value = '';
    preview.show(null);
    clearTimeout(typing);
    typing = setTimeout(() => take(pasted.value), TYPING_PAUSE_MS);
  };

  read();
  openSheet(t('import.title'), () => [
    el(
      'div',
      'host-stack',
      el('p', 'quiet', t('import.text')),
      stacked(t('import.file'), file),
      stacked(t('import.paste'), pasted),
      complaint,
      encodings.element,
      columns,
      answers,
      preview.lists,
      preview.bar,
    ),
  ]);
}
