// The evening's settings, each saved as it is changed, then its secret link and its deletion.
import { button, el } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { confirmFirst } from '../../app/confirm.js';
import { section } from '../elements.js';
import { SettingsForm } from '../settings/form.js';
import { explainToHost } from '../words.js';
import { openCoHost, replaceLink } from './host-link-sheet.js';
import { openFiles } from './export-sheet.js';

/** @param {import('./model.js').Hosting} hosting */
export function morePanel(hosting) {
  const controls = new SettingsForm(async (change, done) => {
    const answer = await hosting.request('configure', change);
    const refusal = answer.type === 'error' ? explainToHost(answer) : '';
    toast(refusal || t('more.saved'));
    done(refusal);
    hosting.refresh();
  });
  const erase = () => confirmFirst(t('more.delete'), t('more.delete.warning'), () => hosting.act('delete'));
  return {
    element: el(
      'div',
      'desk-panel desk-more',
      section(t('more.guests'), ...controls.fields('locked', 'approve_names', 'hide_scores', 'talk', 'show_landings')),
      section(t('more.wall'), ...controls.fields('wall_evaluation')),
      section(t('more.room'), ...controls.fields('tables', 'boards', 'time_limit_ms', 'break_ms', 'rounds', 'clock')),
      section(t('more.evening'), ...controls.fields('title', 'welcome', 'prompts', 'format', 'games', 'game')),
      section(
        t('more.hosts'),
        el('p', 'host-hint', t('more.hosts.hint')),
        button(t('key.share'), () => openCoHost(hosting)),
        button(t('key.replace'), () => replaceLink(hosting)),
        el('a', { class: 'button', href: 'me' }, t('me.title')),
      ),
      section(
        t('more.afterwards'),
        button(t('files.title'), () => openFiles(hosting)),
        button(t('more.delete'), erase),
        el('a', { class: 'button', href: 'host' }, t('more.another')),
      ),
    ),
    draw: () => controls.show(hosting.desk.settings, hosting.event.round > 0),
  };
}
