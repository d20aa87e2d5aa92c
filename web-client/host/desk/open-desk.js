// Opens a page that only a host may see, or says why it cannot be opened.
import { closeSheet, el, redraw, setText } from '../../app/dom.js';
import { noticePage, toast } from '../../app/notices.js';
import { go } from '../../app/router.js';
import { t } from '../../app/text.js';
import { unavailableNotice } from '../../event/words.js';
import { pasteForm } from '../../people/paste-form.js';
import { deskIsRefused, takeSecretFromAddress } from '../desk-secrets.js';
import { DeskModel } from './model.js';

/** @import { Panel } from './page.js' */

/**
 * @typedef {object} DeskPage
 * @property {(model: DeskModel) => Panel} layOut It is called once, when the event has arrived.
 * @property {(event: import('../../types.js').HostedEvent) => string | false} [belongsAt] Gives the right page's path if
 *   this one is wrong for the code. The codes of clubs and evenings look alike.
 * @property {(live: DeskModel['live']) => [string, string] | null} [missing] Rewords a notice that names an evening.
 * @property {(model: DeskModel) => HTMLElement[]} [wayOn] Gives links to put under a notice.
 */

/**
 * The heading and text that say why this person may not open the desk, or null if they may.
 * @type {(model: DeskModel) => [string, string] | null}
 */
function refusalAtDesk({ live, linkRefused }) {
  if (!deskIsRefused(live)) return null;
  if (live.event) return [t('key.replaced'), t('key.replacedText')];
  return linkRefused ? [t('key.wrong'), t('key.wrongText')] : [t('key.none'), t('key.noneText')];
}

/** @type {(title: string, text: string) => HTMLElement} */
const lockedPage = (title, text) =>
  noticePage(title, text, [pasteForm(t('key.paste')), el('p', 'host-hint', t('key.command'))]);

/** @type {(main: HTMLElement, code: string, until: AbortSignal, page: DeskPage) => void} */
export function openDesk(main, code, until, { layOut, belongsAt, missing, wayOn }) {
  takeSecretFromAddress(code);
  const model = new DeskModel(code, until);
  const connectionNotice = el('p', { class: 'desk-offline', role: 'status' });
  /** @type {Panel | undefined} */
  let desk;
  function draw() {
    const refusal = refusalAtDesk(model);
    const notice = refusal ?? missing?.(model.live) ?? unavailableNotice(model.live);
    if (notice) {
      closeSheet();
      return void redraw(main, notice, () => [refusal ? lockedPage(...notice) : noticePage(...notice, wayOn?.(model))]);
    }
    const elsewhere = belongsAt?.(model.event);
    if (elsewhere) return go(elsewhere, { replace: true });
    if (model.linkRefused && model.live.current) {
      model.linkRefused = false;
      toast(t('key.stale'));
    }
    const { element } = (desk ??= layOut(model));
    redraw(main, null, () => [connectionNotice, element]);
    setText(connectionNotice, model.live.current ? '' : t('desk.reconnecting'));
    desk.draw();
  }
  model.changed.listen(draw, until);
  draw();
}
