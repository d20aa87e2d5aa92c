// The words for an evening's recap, on its page and in its picture.
export default {
  'recap.guests': { one: 'guest', other: 'guests' },
  'recap.games': { one: 'game', other: 'games' },
  'recap.rounds': { one: 'round', other: 'rounds' },
  'recap.introductions': { one: 'introduction', other: 'introductions' },
  'recap.thanks': 'Thank you for playing.',
  'recap.podium': 'The podium',
  'recap.players': 'Who came',
  'recap.andMore': { other: 'and {count} more' },
  'recap.message': '{title}: {figures}',
  'recap.share': 'Share',
  'recap.copied': 'The recap’s link is copied.',
  'recap.save': 'Save the picture',
  'recap.saveFailed': 'This browser couldn’t make the picture.',
  'recap.download': 'Download all games',
  'recap.learn': 'Learn to play {game}',
};
