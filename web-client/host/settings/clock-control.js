// The control for an evening's clock: a menu of the usual ones, and two boxes for any other.
import { optionsOf } from '../../app/choice-fields.js';
import { el } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { clockName } from '../../table/words.js';
import { stackedField, withHint } from '../elements.js';
import { parseClock } from './typed-clock.js';

/** @typedef {{initial_ms: number, increment_ms: number}} Clock */

/** @type {(minutes: number, seconds: number) => Clock} */
const clockOf = (minutes, seconds) => ({ initial_ms: minutes * 60_000, increment_ms: seconds * 1000 });

const USUAL = [null, clockOf(3, 2), clockOf(5, 3), clockOf(10, 5)];
const FIRST_TYPED = clockOf(15, 10);
const TYPED = 'typed';

/** @returns {import('./controls.js').Control} */
export function clockControl() {
  const options = [...USUAL.map((clock, index) => [`${index}`, clockName(clock)]), [TYPED, t('setting.clock.typed')]];
  const select = el('select', {}, ...optionsOf(options));
  const [minutes, seconds] = [0, 1].map(() => el('input', { inputmode: 'decimal', autocomplete: 'off' }));
  const boxes = el(
    'div',
    'host-pair',
    stackedField(t('setting.clock.minutes'), minutes),
    stackedField(t('setting.clock.seconds'), seconds),
  );
  const element = withHint(field(t('setting.clock'), select), t('setting.clock.hint'));
  element.append(boxes);
  select.onchange = () => (boxes.hidden = select.value !== TYPED);

  return {
    element,
    typed: true,
    read() {
      if (select.value !== TYPED) return USUAL[Number(select.value)];
      const clock = parseClock(minutes.value, seconds.value);
      const wrongBox = clock === 'seconds' ? seconds : typeof clock === 'string' && minutes;
      for (const box of [minutes, seconds]) box.setAttribute('aria-invalid', `${box === wrongBox}`);
      if (typeof clock === 'string') throw new RangeError(t(`setting.clock.wrong.${clock}`));
      return clock;
    },
    /** @param {Clock | null} clock */
    write(clock) {
      const typed = parseClock(minutes.value, seconds.value);
      // The boxes stay as the host typed them, even if that is one of the usual clocks.
      if (select.value === TYPED && typeof typed !== 'string' && clockName(typed) === clockName(clock)) return;
      const usual = USUAL.findIndex((each) => clockName(each) === clockName(clock));
      const { initial_ms, increment_ms } = clock ?? FIRST_TYPED;
      select.value = usual < 0 ? TYPED : `${usual}`;
      boxes.hidden = usual >= 0;
      minutes.value = `${Math.round(initial_ms / 600) / 100}`;
      seconds.value = `${Math.round(increment_ms / 10) / 100}`;
    },
  };
}
