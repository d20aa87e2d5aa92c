// The choices that a game may offer, as games/registry.js lists them. An answer that is a number needs no words.
export default {
  'variant.stones': 'Stones in each pit',
  'variant.capture': 'Capture rule',
  'variant.capture.house': 'House',
  'variant.capture.house.hint': 'A last stone in an empty pit of yours is always captured.',
  'variant.capture.standard': 'Standard',
  'variant.capture.standard.hint': 'A last stone is captured only if there are stones opposite.',
};
