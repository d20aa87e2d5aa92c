// The link to the watching page or the recap, and the HTML that puts the evening's best game on another web page.
import { el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { canBeWatched, sharedUrl, watchPath } from '../../event/watch-link.js';
import { embedFields, textToCopy } from '../../share/embed-code.js';
import { newTabLink } from '../elements.js';

/** @import { DeskModel } from './model.js' */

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
            !ended && embedFields(sharedUrl(event, 'embed')),
          ]
        : [el('p', 'host-hint', t(`sharing.${page}.off`))],
    );
  }
  return { element, draw };
}
