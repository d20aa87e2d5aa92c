// The words of the offer to embed a board.
export default {
  'embedCode.title': 'Put this board on a web page',
  'embedCode.html': 'HTML for a web page',
  'embedCode.stream': 'Address for a stream',
  'embedCode.frameTitle': 'A live game',
  'embedCode.transparent': 'Transparent background',
  'embedCode.copy': 'Copy',
  'embedCode.copyOf': 'Copy: {label}',
  'embedCode.copied': 'Copied.',
};
