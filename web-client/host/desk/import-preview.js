// The import sheet's preview of what will happen to each row, and the button that adds the guests.
import { button, closeSheet, el, fill, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { joinWithDots, t, tryText } from '../../app/text.js';
import { comparable, withoutRepeats } from '../guest-list/repeats.js';
import { sendNames } from '../guest-list/send.js';
import { explainToHost } from '../words.js';

/** @import { Entry, GuestList } from '../guest-list/read.js' */

/**
 * One row of the preview. Its checkbox lets the host leave out a name, or take one that was skipped.
 * @param {Entry} entry
 * @param {() => void} toggled
 */
function makeRow(entry, toggled) {
  const { line, name, skip, doubt, detail } = entry;
  const tick = el('input', { type: 'checkbox', checked: !skip });
  tick.onchange = toggled;
  const reason = skip === 'not_coming' && !detail ? 'no_answer' : skip;
  const why = tryText(`import.skip.${reason}`, { detail }) || tryText(`import.doubt.${doubt}`, { detail });
  const [title, remark] = [el('span', 'host-row-title'), el('span', doubt && !skip ? 'host-error' : 'host-hint')];
  const text = el('span', 'who', title, remark);
  /** @param {{name: string, added: boolean}} [kept] */
  function show(kept) {
    setText(title, kept?.name ?? name);
    const shortened = kept && kept.name.length < name.length && t('import.shortened');
    const known = kept?.added === false && t('import.known');
    setText(remark, joinWithDots([why && t('import.at', { line, why }), shortened, known]));
  }
  show();
  return { entry, tick, show, element: el('li', {}, name ? el('label', {}, tick, text) : text) };
}

/** @param {import('./model.js').DeskModel} model */
export function importPreview(model) {
  /** @type {ReturnType<typeof makeRow>[]} */
  let rows = [];
  let latestPreview = 0;
  /**
   * The server's key for each name. Two names with the same key count as the same name.
   * @type {Map<string, string>}
   */
  const keys = new Map();
  const lists = el('div', 'host-stack');
  const summary = el('p', { role: 'status' });
  const confirm = button('', add, 'button main');
  const bar = el('div', 'host-submit', summary, confirm);
  const ticked = () => rows.filter(({ tick }) => tick.checked);

  /**
   * Gives the names as the server would store them. Gives null if it refused, or if a later preview has started.
   * @param {string[]} names
   * @param {() => unknown} retry
   */
  async function preview(names, retry) {
    const thisPreview = ++latestPreview;
    confirm.hidden = true;
    setText(summary, t('import.checking'));
    const { kept, refusal } = await sendNames(names, keys, async (part) =>
      thisPreview === latestPreview
        ? model.request('expect', { names: part, preview: true })
        : { type: 'error', code: 'offline' },
    );
    if (thisPreview !== latestPreview) return null;
    if (refusal) fill(summary, [explainToHost(refusal), ' ', button(t('import.again'), retry, 'text-button')]);
    return refusal ? null : kept;
  }

  /** @type {(entries: Entry[], retry: () => unknown) => ReturnType<typeof preview>} */
  const fetchKeys = (entries, retry) =>
    preview(
      [...new Set(entries.map(({ name }) => name))].filter((name) => !keys.has(name)),
      retry,
    );

  async function check() {
    const chosen = ticked();
    const entries = chosen.map(({ entry }) => entry);
    const kept =
      (await fetchKeys(entries, check)) &&
      (await preview(
        entries.map(({ name }) => name),
        check,
      ));
    if (!kept) return;
    for (const row of rows) if (!row.tick.checked) row.show();
    chosen.forEach((row, index) => row.show(kept[index]));
    const count = kept.filter(({ added }) => added).length;
    const [known, skipped] = [chosen.length - count, rows.length - chosen.length];
    setText(
      summary,
      joinWithDots([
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
      keys,
      (names) => model.request('expect', { names }),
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

  /** @param {GuestList | null} list */
  async function show(list) {
    latestPreview++;
    lists.hidden = true;
    bar.hidden = !list;
    if (!list || !(await fetchKeys(comparable(list.entries), () => show(list)))) return;
    rows = withoutRepeats(list, keys).map((entry) => makeRow(entry, check));
    fill(lists, [...listOf(t('import.skipped'), true), ...listOf(t('import.taken'), false)]);
    lists.hidden = false;
    await check();
  }

  return { lists, bar, show };
}
