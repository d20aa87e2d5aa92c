// The reactions at a table. Both the Talk panel and notifications show them.
export default {
  'reaction.hello': '👋 Hello',
  'reaction.good_luck': '🍀 Good luck',
  'reaction.nice_move': '👏 Nice move',
  'reaction.oops': '😅 Oops',
  'reaction.thanks': '🙏 Thanks',
  'reaction.good_game': '🤝 Good game',
};
