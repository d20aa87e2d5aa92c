// Gets a guest's attention, as far as their phone allows, for a call to a table or an announcement.
import { announce, toast } from '../app/notices.js';
import { Signal } from '../app/signal.js';
import { t } from '../app/text.js';
import { buzz, speaker } from '../board/sound-and-motion.js';

const CALL = { hertz: [659, 784, 1047], pattern: [250, 120, 250, 120, 500] };
const ANNOUNCEMENT = { hertz: [784, 587], pattern: [200] };
const NOTE_SECONDS = 0.16;

/** What they have been told outlasts a page, since they move between their own and their tables. */
let told = { event: '', call: 0, announcement: 0 };

/** @param {typeof CALL} sound */
function ring({ hertz, pattern }) {
  buzz(pattern);
  const audio = speaker();
  if (!audio) return;
  hertz.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.35, start).exponentialRampToValueAtTime(0.001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  });
}

export const ringForCall = () => ring(CALL);

export class Alerts {
  /** For the tab's title: an announcement that came while the page was hidden. */
  headline = '';
  /** @type {Signal} A new call has come, or the last one was called off. */
  callChanged = new Signal();

  /**
   * Listens before whatever draws, so make it first.
   * @param {import('./model.js').Evening} evening
   * @param {AbortSignal} until
   */
  constructor(evening, until) {
    evening.live.changed.listen(() => this.#compare(evening), until);
    const lookedAt = () => {
      if (document.hidden || !this.headline) return;
      this.headline = '';
      evening.live.changed.emit();
    };
    document.addEventListener('visibilitychange', lookedAt);
    until.addEventListener('abort', () => document.removeEventListener('visibilitychange', lookedAt));
  }

  /** @param {import('./model.js').Evening} evening */
  #compare({ code, live: { event }, you, call }) {
    if (!event || !you) return;
    const before = told;
    told = { event: code, call: call?.meeting ?? 0, announcement: event.announcement?.number ?? 0 };
    if (before.event !== code) return;
    if (event.announcement && told.announcement !== before.announcement) {
      if (document.hidden) this.headline = event.announcement.text;
      announce(t('guest.hostSays', { text: event.announcement.text }));
      if (told.call === before.call) ring(ANNOUNCEMENT);
    }
    if (told.call === before.call) return;
    const calledOff = before.call > 0 && !you.history.some(({ meeting, result }) => meeting === before.call && result);
    if (calledOff && you.status !== 'left') toast(t('guest.calledOff'));
    if (call) ringForCall();
    if (call || calledOff) this.callChanged.emit();
  }
}
