// The words for switching notifications on and off, and for telling a friend who has none.
export default {
  'notify.offer': 'Want a notification when it’s your turn?',
  'notify.offer.guest': 'Get a notification when you’re called, in case your phone has locked.',
  'notify.setting': 'Notifications',
  'notify.on': 'Notifications are on. You can switch them off in Settings.',
  'notify.failed': 'This browser couldn’t switch notifications on.',
  'notify.blocked': 'Notifications are blocked for this site. Your browser’s settings can allow them.',

  'install.title': 'Add to your home screen',
  'install.forPush': 'On an iPhone or iPad, notifications work only once Pit & Stone is on the home screen.',
  'install.apple': 'In Safari, tap Share, and then “Add to Home Screen”.',
  'install.other': 'Open your browser’s menu, and choose “Add to home screen” or “Install”.',
  'install.same': 'It opens with your name and your games.',

  'tell.turn': 'Tell {name} it’s their turn',
  'tell.rematch': 'Tell {name} you’d like a rematch',
  'tell.send': 'Send',
  'tell.copy': 'Copy',
  'tell.turn.message': 'It’s your turn in our game of {game}.',
  'tell.rematch.message': 'Shall we have a rematch at {game}?',
};
