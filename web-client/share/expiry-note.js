// The line under a one-time link that says when it expires.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';

/** @param {{expires_in_ms: number | null}} answer The answer that brought the pass or key. */
export const expiryNote = ({ expires_in_ms }) =>
  el('p', 'quiet', t('pass.once', { count: Math.round(Number(expires_in_ms) / 60_000) }));
