// Chooses which games the wall shows. Each keeps its place for as long as it can, so that people can follow it.

/**
 * @param {object} options
 * @param {number[]} options.shown The meetings on show, the large one first.
 * @param {number[]} options.playing The meetings that could be shown, in the order of their tables.
 * @param {number | undefined} options.featured The host's choice for the large place.
 * @param {number} options.places
 * @param {boolean} options.rotate Whether the small places go to the next games in turn.
 * @returns {number[]} The meetings to show, the large one first.
 */
export function lineUp({ shown, playing, featured, places, rotate }) {
  if (!playing.length || !places) return [];
  const stillOn = shown.filter((meeting) => playing.includes(meeting));
  const large = featured !== undefined && playing.includes(featured) ? featured : (stillOn[0] ?? playing[0]);
  const others = playing.filter((meeting) => meeting !== large);
  const count = Math.min(places - 1, others.length);
  const from = others.indexOf(stillOn[stillOn.length - 1]) + 1;
  const inTurn = [...others.slice(from), ...others.slice(0, from)];
  if (rotate && others.length > count) return [large, ...inTurn.slice(0, count)];
  const kept = shown.slice(1, count + 1).map((meeting) => (others.includes(meeting) ? meeting : null));
  const waiting = inTurn.filter((meeting) => !kept.includes(meeting));
  return [
    large,
    ...Array.from({ length: count }, (_, place) => kept[place] ?? /** @type {number} */ (waiting.shift())),
  ];
}
