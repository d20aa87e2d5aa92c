// The mark beside a guest whose next game counts double.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';

export const streakMark = () =>
  el('small', { class: 'event-mark', role: 'img', 'aria-label': t('streak'), title: t('streak') }, t('streak.mark'));
