// Importing a guest list: where it comes from, and which column holds the names.
import { optionsOf, toggle } from '../../app/choices.js';
import { el, fill, setText } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { openSheet } from '../../panels/sheet.js';
import { Unreadable } from '../../files/unreadable.js';
import { MOST_BYTES, MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS } from '../guest-list/limits.js';
import { readGuestList } from '../guest-list/read.js';
import { folded, stacked } from '../parts.js';
import { importPreview } from './import-preview.js';

/** @import { Choice } from '../guest-list/read.js' @import { Child } from '../../app/dom.js' */

const TYPING_PAUSE_MS = 300;

/** @param {Unreadable} refusal */
const wordsFor = ({ fault, line }) =>
  t(`import.fault.${fault}`, { line, megabytes: MOST_MEGABYTES, rows: MOST_ROWS, columns: MOST_COLUMNS });

/** @type {(list: ReturnType<typeof readGuestList>, wish: (change: Partial<Choice>) => void) => Child[]} */
function columnChoice({ columns, choice }, wish) {
  const each = columns.map(({ heading, example }, index) => [
    `${index}`,
    heading || t('import.column', { number: index + 1, example }),
  ]);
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

/** @param {import('./hosting.js').Hosting} hosting */
export function openImport(hosting) {
  const file = el('input', { type: 'file', class: 'desk-file' });
  const pasted = el('textarea', { rows: '3', placeholder: t('import.example'), spellcheck: 'false' });
  const complaint = el('p', { class: 'host-complaint', role: 'alert' });
  const [remark, choices] = [el('p', 'host-hint'), el('div', 'host-stack')];
  const columns = folded(t('import.columns'), choices);
  const preview = importPreview(hosting);
  /** @type {Uint8Array | string} */
  let input = '';
  /** @type {Partial<Choice>} */
  let wishes = {};
  let typing = 0;

  function read() {
    for (const line of [complaint, remark]) setText(line, '');
    columns.hidden = true;
    preview.show(null);
    if (input === '') return;
    try {
      const list = readGuestList(input, wishes);
      const focused = [...choices.querySelectorAll('select, input')].findIndex(
        (each) => each === document.activeElement,
      );
      fill(choices, columnChoice(list, wish));
      columns.hidden = false;
      /** @type {HTMLElement | undefined} */ (choices.querySelectorAll('select, input')[focused])?.focus();
      if (list.legacy) setText(remark, t('import.legacy'));
      if (list.choice.name !== null) return preview.show(list.entries);
      columns.open = true;
      setText(complaint, t(list.choice.headed ? 'import.whichColumn' : 'import.whichPart'));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      setText(complaint, wordsFor(error));
    }
  }

  /** @param {Partial<Choice>} change */
  function wish(change) {
    wishes = 'headed' in change ? change : { ...wishes, ...change };
    read();
  }

  /** @param {Uint8Array | string} list */
  function take(list) {
    [input, wishes] = [list, {}];
    read();
  }

  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    clearTimeout(typing);
    pasted.value = '';
    take('');
    try {
      // One byte over the limit is enough to be refused.
      if (chosen) take(new Uint8Array(await chosen.slice(0, MOST_BYTES + 1).arrayBuffer()));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      setText(complaint, t('import.unopened'));
    }
    // On a phone, the outcome starts below the edge of the screen.
    [complaint, remark, columns].find((each) => each.offsetParent)?.scrollIntoView();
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
      remark,
      columns,
      preview.lists,
      preview.bar,
    ),
  ]);
}
