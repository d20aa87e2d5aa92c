// What an import would do, row by row, and the button that does it.
import { button, closeSheet, el, fill, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { dotted, t, tryText } from '../../app/text.js';
import { sendNames } from '../guest-list/send.js';
import { explainToHost } from '../words.js';

/** @import { Entry } from '../guest-list/read.js' */

/**
 * The host may leave out any name, or take one that was skipped.
 * @param {Entry} entry
 * @param {() => void} toggled
 */
function makeRow(entry, toggled) {
  const { line, name, skip, doubt, detail } = entry;
  const tick = el('input', { type: 'checkbox', checked: !skip });
  tick.onchange = toggled;
  const why = tryText(`import.skip.${skip}`, { detail }) || tryText(`import.doubt.${doubt}`, { detail });
  const [title, remark] = [el('span', 'host-row-title'), el('span', doubt ? 'host-complaint' : 'host-hint')];
  const text = el('span', 'who', title, remark);
  /** @param {{name: string, added: boolean}} [kept] */
  function show(kept) {
    setText(title, kept?.name ?? name);
    const shortened = kept && kept.name.length < name.length && t('import.shortened');
    const known = kept?.added === false && t('import.known');
    setText(remark, dotted([why && t('import.at', { line, why }), shortened, known]));
  }
  show();
  return { entry, tick, show, element: el('li', {}, name ? el('label', {}, tick, text) : text) };
}

/** @param {import('./hosting.js').Hosting} hosting */
export function importPreview(hosting) {
  /** @type {ReturnType<typeof makeRow>[]} */
  let rows = [];
  let asked = 0;
  const lists = el('div', 'host-stack');
  const summary = el('p', { role: 'status' });
  const confirm = button('', add, 'button main');
  const bar = el('div', 'host-submit', summary, confirm);
  const ticked = () => rows.filter(({ tick }) => tick.checked);

  async function check() {
    const [turn, chosen] = [++asked, ticked()];
    confirm.hidden = true;
    setText(summary, t('import.checking'));
    const { kept, refusal } = await sendNames(
      chosen.map(({ entry }) => entry.name),
      async (names) => (turn === asked ? hosting.request('expect', { names, preview: true }) : { type: 'error' }),
    );
    if (turn !== asked) return;
    if (refusal) return fill(summary, [explainToHost(refusal), ' ', button(t('import.again'), check, 'text-button')]);
    for (const row of rows) if (!row.tick.checked) row.show();
    chosen.forEach((row, index) => row.show(kept[index]));
    const count = kept.filter(({ added }) => added).length;
    const [known, skipped] = [chosen.length - count, rows.length - chosen.length];
    setText(
      summary,
      dotted([
        count ? t('import.sum.new', { count }) : t('import.sum.none'),
        known > 0 && t('import.sum.known', { count: known }),
        skipped > 0 && t('import.sum.skipped', { count: skipped }),
      ]),
    );
    setText(confirm, t('import.confirm', { count }));
    confirm.hidden = count === 0;
  }

  async function add() {
    const { kept, refusal } = await sendNames(
      ticked().map(({ entry }) => entry.name),
      (names) => hosting.request('expect', { names }),
    );
    const done = t('import.done', { count: kept.filter(({ added }) => added).length });
    if (refusal) return setText(summary, `${done} ${explainToHost(refusal)}`);
    if (bar.isConnected) closeSheet();
    toast(done);
  }

  /** @type {(title: string, skipped: boolean) => HTMLElement[]} */
  function listOf(title, skipped) {
    const items = rows.filter(({ entry }) => Boolean(entry.skip) === skipped).map((row) => row.element);
    return items.length
      ? [el('h3', {}, title), el('ul', `desk-preview ${skipped ? 'skipped' : 'taken'}`, ...items)]
      : [];
  }

  return {
    lists,
    bar,
    /** @param {Entry[] | null} entries */
    show(entries) {
      asked++;
      rows = entries?.map((entry) => makeRow(entry, check)) ?? [];
      lists.hidden = bar.hidden = !entries;
      fill(lists, [...listOf(t('import.skipped'), true), ...listOf(t('import.taken'), false)]);
      if (entries) check();
    },
  };
}
