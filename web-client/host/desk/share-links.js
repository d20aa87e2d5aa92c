// The link to the watching page or the recap, and the HTML that puts the evening's best game on another web page.
import { toggle } from '../../app/choice-fields.js';
import { button, el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { canBeWatched, sharedUrl, watchPath } from '../../event/watch-link.js';
import { copy, linkField } from '../../share/link.js';
import { newTabLink } from '../elements.js';

/** @import { DeskModel } from './model.js' */

/** @type {(label: string, text: string) => {element: HTMLElement, input: HTMLInputElement}} */
function textToCopy(label, text) {
  const input = linkField(text);
  input.setAttribute('aria-label', label);
  const copyButton = button(t('sharing.copy'), () => copy(input, t('sharing.copied')));
  copyButton.setAttribute('aria-label', t('sharing.copyOf', { label }));
  return { element: el('div', 'host-setting', el('p', {}, label), el('div', 'inline-form', input, copyButton)), input };
}

/** @param {string} url */
function embedFields(url) {
  /** @param {boolean} transparent */
  const html = (transparent) =>
    `<iframe src="${url}${transparent ? '?transparent' : ''}" title="${t('sharing.frameTitle')}" width="640" height="400" style="border:0"></iframe>`;
  const { element, input } = textToCopy(t('sharing.embed'), html(false));
  return [element, toggle(t('sharing.transparent'), false, (transparent) => (input.value = html(transparent)))];
}

/** @type {(model: DeskModel) => import('./page.js').Panel} */
export function shareLinks(model) {
  const element = el('div', 'host-stack');
  function draw() {
    const { event } = model;
    const [url, ended, on] = [sharedUrl(event, 'watch'), event.phase === 'ended', canBeWatched(event)];
    const page = ended ? 'recap' : 'watch';
    redraw(element, [url, ended, on], () =>
      on
        ? [
            textToCopy(t(`sharing.${page}`), url).element,
            newTabLink(t(`sharing.${page}.open`), watchPath(event.watch)),
            ...(ended ? [] : embedFields(sharedUrl(event, 'embed'))),
          ]
        : [el('p', 'host-hint', t(`sharing.${page}.off`))],
    );
  }
  return { element, draw };
}
