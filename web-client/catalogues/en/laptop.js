// The words of the page that `pitstone host` opens.
export default {
  'laptop.title': 'Your laptop',
  'laptop.lead': 'Pit & Stone is running. If you close this page, open the program again to get back to it.',
  'laptop.unanswered': 'Pit & Stone didn’t answer. It may have stopped.',
  'laptop.stopped': 'Pit & Stone isn’t running',
  'laptop.stopped.text':
    'Every game is saved. Open the program to start it again, and this page will come back. If this is a phone, check its wifi too.',
  'laptop.locked': 'This page is the host’s',
  'laptop.locked.text': 'To unlock it, open the Pit & Stone program again on the laptop. It will bring you back here.',
  'laptop.absent': 'This server isn’t a host’s laptop',
  'laptop.absent.text': 'This page belongs to a server that was started with a double click, or with “pitstone host”.',

  'laptop.notStoring': 'Moves can’t be saved just now.',
  'laptop.notStoring.text':
    'The disk may be full, or the games’ folder may have been moved. Clocks are paused, and play goes on once that is put right.',
  'laptop.noNetwork': 'This laptop is on no network.',
  'laptop.noNetwork.text': 'Join the wifi or the hotspot that your guests will use. It needs no internet.',
  'laptop.moved': 'The address for phones has changed.',
  'laptop.moved.text':
    'It was {former}, and is now {address}. Print any poster again. Guests who had joined must scan the new code and press “That’s me”.',

  'laptop.phones': 'The address for phones',
  'laptop.qr': 'QR code for {address}',
  'laptop.notReached': 'Scan it with your phone, to test it.',
  'laptop.reached': '✓ It works. Another device has reached this laptop.',
  'laptop.remedies': 'The phone can’t open it',
  'laptop.remedy.wifi':
    'Put the phone on the same wifi as this laptop, and turn off any VPN. If the wifi has no internet, turn off mobile data too.',
  'laptop.firewall.windows':
    'Let it through the firewall. Open the settings, press “Change settings”, and find “Pit and Stone”. Tick it, and tick both Private and Public, because Windows treats a new wifi as public.',
  'laptop.firewall.macos':
    'Let it through the firewall, if that is on. Open the settings, press “Options”, and set “pitstone” to allow incoming connections. “Block all incoming connections” must be off.',
  'laptop.firewall.linux':
    'Let it through the firewall, if there is one. In a terminal, type the first line on Ubuntu or Mint, and the second on Fedora:',
  'laptop.firewall.open': 'Open the firewall’s settings',
  'laptop.remedy.address':
    'Scan this laptop’s other addresses. The one that a phone reaches will be used from then on.',
  'laptop.remedy.hotspot':
    'Guest wifi often keeps devices apart. Put everyone on a phone’s hotspot, or on a cheap router of your own.',

  'laptop.evenings': 'Evenings',
  'laptop.openDesk': 'Open the desk',
  'laptop.older': 'Older evenings',
  'laptop.unreadable': 'The evenings can’t be read just now.',

  'laptop.upkeep': 'Looking after it',
  'laptop.awake': 'The laptop won’t fall asleep while this runs. Plug it in, and leave the lid open.',
  'laptop.maySleep': 'This laptop may fall asleep, which pauses every game. Turn off sleep in its settings.',
  'laptop.folder': 'Every move is saved at once, in',
  'laptop.showFolder': 'Show the folder',
  'laptop.backup': 'Save a backup',
  'laptop.backup.saved': 'The backup is with your downloads. It holds your guests’ names, so keep it private.',
  'laptop.onPhone': 'Use your phone',
  'laptop.onPhone.text':
    'Scan this to have this page on your own phone. Keep it from guests: it opens every desk, and can stop the server.',
  'laptop.stop': 'Stop Pit & Stone',
  'laptop.stop.text': 'Every game will pause, and nothing is lost. They carry on when you open the program again.',
};
