// The import sheet's controls for who is coming: which column says so, and which of its answers mean yes.
import { optionsOf } from '../../app/choice-fields.js';
import { el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { stackedField } from '../elements.js';

/** @import { Choice, GuestList } from '../guest-list/read.js' @import { Child } from '../../app/dom.js' */

/** @param {GuestList['columns']} columns */
export const columnOptions = (columns) =>
  columns.map(({ heading, example }, index) => [
    `${index}`,
    heading || t('import.column', { number: index + 1, example }),
  ]);

/** @type {(answers: GuestList['answers'], override: (change: Partial<Choice>) => void) => HTMLElement} */
function answerTicks(answers, override) {
  const ticks = answers.map(({ coming }) => el('input', { type: 'checkbox', checked: coming }));
  const items = answers.map(({ text, count }, index) => {
    const title = el('span', 'host-row-title', text || t('import.blank'));
    const words = el('span', 'who', title, el('span', 'host-hint', t('import.rows', { count })));
    return el('li', {}, el('label', {}, ticks[index], words));
  });
  const heading = el('p', { id: 'import-answers' }, t('import.tick'));
  const group = el('div', { role: 'group', 'aria-labelledby': heading.id }, heading);
  group.append(el('ul', 'desk-preview answers', ...items));
  group.onchange = () => override({ coming: answers.filter((_, at) => ticks[at].checked).map(({ answer }) => answer) });
  return group;
}

/** @type {(list: GuestList, override: (change: Partial<Choice>) => void) => Child[]} */
export function statusChoice({ columns, choice, answers }, override) {
  const others = columnOptions(columns).filter((_, at) => at !== choice.name && at !== choice.surname);
  if (typeof choice.name !== 'number' || !others.length) return [];
  const unchosen = choice.status === null ? [['null', t('pair.choose')]] : [];
  const status = el('select', {}, ...optionsOf([...unchosen, ['"none"', t('import.everyone')], ...others]));
  status.value = JSON.stringify(choice.status);
  status.onchange = () => override({ status: JSON.parse(status.value), coming: undefined });
  return [
    stackedField(t('import.status'), status),
    choice.status === null && el('p', { class: 'host-error', role: 'alert' }, t('import.whichStatus')),
    answers.length > 0 && answerTicks(answers, override),
  ];
}
