// Alerts a guest to a call to a table, or to an announcement, by sound, vibration and the tab's title.
import { announce, toast } from '../app/notices.js';
import { Signal } from '../app/signal.js';
import { t } from '../app/text.js';
import { buzz, speaker } from '../board/sound-and-motion.js';
import { connection, markSeen } from '../net/session.js';

const CALL = { hertz: [659, 784, 1047], pattern: [250, 120, 250, 120, 500] };
const ANNOUNCEMENT = { hertz: [784, 587], pattern: [200] };
const NOTE_SECONDS = 0.16;

/**
 * The last call and announcement that the guest was alerted to. It is kept outside `Alerts`, because each of the
 * guest's pages makes its own instance.
 */
let alerted = { event: '', call: 0, announcement: 0 };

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

// Every page that a guest can be on shows their call, so none of their devices needs a notification of it.
connection.received.listen((message) => {
  if (message.type === 'event' && message.you?.status === 'called') markSeen(message.event);
});

export const ringForCall = () => ring(CALL);

export class Alerts {
  /** An announcement that arrived while the page was hidden, to be shown in the tab's title. */
  headline = '';
  /**
   * Emitted when a new call arrives, or the last one is called off.
   * @type {Signal}
   */
  callChanged = new Signal();

  /**
   * Construct this before anything that draws the event, so that `headline` is up to date when they draw.
   * @param {import('./model.js').GuestModel} model
   * @param {AbortSignal} until
   */
  constructor(model, until) {
    model.live.changed.listen(() => this.#alertIfChanged(model), until);
    const clearHeadline = () => {
      if (document.hidden || !this.headline) return;
      this.headline = '';
      model.live.changed.emit();
    };
    document.addEventListener('visibilitychange', clearHeadline, { signal: until });
  }

  /** @param {import('./model.js').GuestModel} model */
  #alertIfChanged({ code, live: { event }, you, call }) {
    if (!event || !you) return;
    const before = alerted;
    alerted = { event: code, call: call?.meeting ?? 0, announcement: event.announcement?.number ?? 0 };
    if (before.event !== code) return;
    if (event.announcement && alerted.announcement !== before.announcement) {
      if (document.hidden) this.headline = event.announcement.text;
      announce(t('guest.hostSays', { text: event.announcement.text }));
      if (alerted.call === before.call) ring(ANNOUNCEMENT);
    }
    if (alerted.call === before.call) return;
    const calledOff = before.call > 0 && !you.history.some(({ meeting, result }) => meeting === before.call && result);
    if (calledOff && you.status !== 'left') toast(t('guest.calledOff'));
    if (call) ringForCall();
    if (call || calledOff) this.callChanged.emit();
  }
}
