// The words of table talk.
import reactions from './reactions.js';

export default {
  ...reactions,
  'talk.message': 'Say something',
  'talk.send': 'Send',
  'talk.line': '{name}: {text}',
  'talk.watcher': 'A spectator',
  'talk.kept': 'Messages wait here until they’re read. Only the two players see them.',
  'talk.unread': { one: 'Talk, 1 unread', other: 'Talk, {count} unread' },
};
