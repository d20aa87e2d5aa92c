// The sheet that imports a guest list from a file or pasted text, and lets the host correct how it is read.
import { optionsOf, toggle } from '../../app/choice-fields.js';
import { controlsIn, el, fill, setText } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { openSheet } from '../../app/sheet.js';
import { encodingChoice } from '../../files/encoding-choice.js';
import { Unreadable } from '../../files/unreadable.js';
import { MOST_BYTES, MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS } from '../guest-list/limits.js';
import { readGuestList } from '../guest-list/read.js';
import { foldedSection, stackedField } from '../elements.js';
import { columnOptions, statusChoice } from './import-status.js';
import { importPreview } from './import-preview.js';

/** @import { Choice, GuestList } from '../guest-list/read.js' @import { Child } from '../../app/dom.js' */

const TYPING_PAUSE_MS = 300;

/** @param {Unreadable} refusal */
const faultText = ({ fault, line }) =>
  t(`import.fault.${fault}`, { line, megabytes: MOST_MEGABYTES, rows: MOST_ROWS, columns: MOST_COLUMNS });

/** @type {(list: GuestList, override: (change: Partial<Choice>) => void) => Child[]} */
function columnChoice({ columns, choice }, override) {
  const each = columnOptions(columns);
  const whole = /** @type {const} */ (['line', 'cells']).map((way) => [JSON.stringify(way), t(`import.${way}`)]);
  const unchosen = choice.name === null ? [['null', t('pair.choose')]] : [];
  const name = el('select', {}, ...optionsOf([...unchosen, ...each, ...(choice.headed ? [] : whole)]));
  const surname = el('select', {}, ...optionsOf([['null', t('import.noSurname')], ...each]));
  name.value = JSON.stringify(choice.name);
  surname.value = JSON.stringify(choice.surname);
  name.onchange = () => override({ name: JSON.parse(name.value), surname: null });
  surname.onchange = () => override({ name: choice.name, surname: JSON.parse(surname.value) });
  return [
    columns.length > 1 && field(t('import.name'), name),
    columns.length > 1 && typeof choice.name === 'number' && field(t('import.surname'), surname),
    toggle(t('import.headed'), choice.headed, (headed) => override({ headed })),
  ];
}

/** @param {import('./model.js').DeskModel} model */
export function openImport(model) {
  const file = el('input', { type: 'file', class: 'desk-file' });
  const pasted = el('textarea', { rows: '3', placeholder: t('import.example'), spellcheck: 'false' });
  const errorLine = el('p', { class: 'host-error', role: 'alert' });
  const [choices, answers] = [el('div', 'host-stack'), el('div', 'host-stack')];
  const encodings = encodingChoice((encoding) => override({ encoding }));
  const columns = foldedSection(t('import.columns'), choices);
  const preview = importPreview(model);
  /** @type {Uint8Array | string} */
  let input = '';
  /** @type {Partial<Choice>} */
  let overrides = {};
  let typing = 0;

  /** @param {GuestList} list */
  function show(list) {
    const { name, status, headed } = list.choice;
    // The choices are drawn again after each change, and the focus must stay where it was.
    const focused = [choices, answers].map((part) =>
      controlsIn(part).findIndex((each) => each === document.activeElement),
    );
    fill(choices, columnChoice(list, override));
    fill(answers, statusChoice(list, override));
    columns.hidden = false;
    answers.hidden = !answers.firstChild;
    [choices, answers].forEach((part, at) => controlsIn(part)[focused[at]]?.focus());
    if (name === null) {
      columns.open = true;
      setText(errorLine, t(headed ? 'import.whichColumn' : 'import.whichPart'));
    }
    return preview.show(name === null || status === null ? null : list);
  }

  /** Reads the input again. The promise resolves once the preview is on the page. */
  async function read() {
    setText(errorLine, '');
    try {
      if (input !== '') return show(readGuestList(input, overrides));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const asking = error.fault === 'encoding' && typeof input !== 'string' && encodings.ask(input, error.line);
      if (!asking) setText(errorLine, faultText(error));
    }
    columns.hidden = answers.hidden = true;
    preview.show(null);
  }

  /** @param {Partial<Choice>} change */
  async function override(change) {
    // Another encoding or heading row may give other columns, so forget which columns were chosen.
    const columnsMayChange = 'encoding' in change || 'headed' in change;
    overrides = { ...(columnsMayChange ? { encoding: overrides.encoding } : overrides), ...change };
    await read();
    // On a phone, the controls that a choice reveals start below the edge of the screen.
    if ('encoding' in change) encodings.element.scrollIntoView();
    if ('status' in change) answers.scrollIntoView();
  }

  /** @param {Uint8Array | string} list */
  function setInput(list) {
    [input, overrides] = [list, {}];
    encodings.clear();
    return read();
  }

  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    clearTimeout(typing);
    pasted.value = '';
    setInput('');
    try {
      // One byte over the limit is enough to be refused.
      if (chosen) await setInput(new Uint8Array(await chosen.slice(0, MOST_BYTES + 1).arrayBuffer()));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      setText(errorLine, t('import.unopened'));
    }
    // On a phone, the outcome starts below the edge of the screen.
    [errorLine, encodings.element, columns].find((each) => each.offsetParent)?.scrollIntoView();
  };
  // Without this, choosing the same file again after correcting it would fire no change event.
  file.onclick = () => void (file.value = '');
  pasted.oninput = () => {
    file.value = '';
    preview.show(null);
    clearTimeout(typing);
    typing = setTimeout(() => setInput(pasted.value), TYPING_PAUSE_MS);
  };

  read();
  openSheet(t('import.title'), () => [
    el(
      'div',
      'host-stack',
      el('p', 'quiet', t('import.text')),
      stackedField(t('import.file'), file),
      stackedField(t('import.paste'), pasted),
      errorLine,
      encodings.element,
      columns,
      answers,
      preview.lists,
      preview.bar,
    ),
  ]);
}
