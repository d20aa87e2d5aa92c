// Handles the two special links to a guest's page: a pass that lets a guest back in, and the host's phone test.
import { explain } from '../app/notices.js';
import { connection } from '../net/session.js';

/**
 * Acts on a `#pass=` or `#test` in the address, and removes it. The returned state is updated when the server answers.
 * @param {import('./model.js').GuestModel} model
 * @param {AbortSignal} until
 */
export function readFragment({ code, live }, until) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const pass = fragment.get('pass');
  const state = { usingPass: Boolean(pass), badPass: '', tested: false };
  if (!pass && !fragment.has('test')) return state;
  history.replaceState(history.state, '', location.pathname);
  async function send() {
    const answer = await (pass
      ? connection.request('join_event', { event: code, pass })
      : connection.request('open_event', { event: code, test: true }));
    if (until.aborted) return;
    if (answer.type === 'error' && answer.code === 'offline') return void send();
    const refusal = answer.type === 'error' ? explain(answer) : '';
    Object.assign(state, { usingPass: false, badPass: pass ? refusal : '', tested: !pass && !refusal });
    live.changed.emit();
  }
  send();
  return state;
}
