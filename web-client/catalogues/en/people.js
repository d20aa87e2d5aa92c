// The words for adding a device, signing one out, and the recovery link.
export default {
  'me.lead': 'There’s no account or password. Your games, evenings and desks are on each device listed here.',
  'me.limited':
    'This browser lost its key. It has your seats and places back, but on a connection without HTTPS that’s all it can be trusted with. For the rest, open your recovery link, or a link from another of your devices.',
  'me.paste': 'Paste a recovery or device link',
  'me.notYou': 'Not you? Start afresh',
  'me.notYou.warning':
    'This device becomes someone new. Your games stay with your other devices and your recovery link.',
  'me.notYou.warningLast':
    'This device becomes someone new. There’s no other device and no recovery link, so nobody could open these games and desks again.',
  'me.notYou.warningLimited': 'This device becomes someone new, and gives up the seats and places that it has now.',
  'me.notYou.confirm': 'Start afresh',
  'me.notYou.done': 'This device has started afresh.',

  'devices.title': 'Devices',
  'devices.label': '{browser} on {system}',
  'devices.browser': 'A browser',
  'devices.current': 'This device',
  'devices.first': 'Your first device',
  'devices.added': 'Added {date}',
  'devices.add': 'Add another device',
  'devices.signOut': 'Sign out',
  'devices.signOut.warning': '{device} loses your games and desks. You keep them here.',

  'adding.text':
    'Open this link on your other device. It gets all your games, evenings and desks, and this one keeps them too.',
  'adding.compare': 'Is this the code on your own device? If you didn’t open the link yourself, close this.',
  'adding.match': 'The codes match',
  'adding.approved': 'Now confirm on the other device too.',
  'adding.done': 'The device is added.',

  'joining.link': 'Add this device?',
  'joining.recovery': 'Get your games back?',
  'joining.named': 'This device becomes one of {name}’s.',
  'joining.nameless': 'This device becomes the same person as the one who made the link.',
  'joining.warning': 'Go on only if you made this link yourself: whoever made it will share everything that is here.',
  'joining.compare': 'Your other device shows a code. Check that it’s this one.',
  'joining.confirm.link': 'The codes match',
  'joining.confirm.recovery': 'Yes, that’s me',
  'joining.waiting': 'Now confirm on your other device too.',
  'joining.done': 'Everything of yours is now on this device.',
  'joining.failed': 'That link can’t be used',
  'joining.badKey': 'It has been used, replaced or cut short, or it has expired.',

  'recovery.title': 'Recovery link',
  'recovery.none': 'If you lose every device, or a browser erases its data, a recovery link gets everything back.',
  'recovery.made': 'You made one on {date}. A new one replaces it.',
  'recovery.make': 'Make a recovery link',
  'recovery.replace': 'Make a new one',
  'recovery.replace.warning': 'The recovery link that you have now stops working.',
  'recovery.cancel': 'Cancel the link',
  'recovery.cancel.warning': 'Your recovery link stops working.',
  'recovery.text':
    'Keep it somewhere private, such as your notes or a password manager. Whoever opens it becomes you. It can’t be shown again.',
  'recovery.moved': 'If the site’s address changes, paste the link into the code box on the home page.',
  'recovery.save': 'Save it as a file',
  'recovery.reveal': 'Show the link',
  'recovery.file': 'Your recovery link for Pit & Stone. Whoever opens it becomes you.',
  'recovery.offer.player': 'Keep a way back to your games, in case this browser forgets you.',
  'recovery.offer.host': 'Keep a way back to this desk, in case this browser forgets you.',

  'error.not_allowed.already_you': 'This device is already yours.',
  'error.not_allowed.shared_room':
    'These two devices are different players at a table or an evening that hasn’t ended. Try again when it has.',
  'error.too_many.devices': 'You have too many devices. Sign one out first.',
};
