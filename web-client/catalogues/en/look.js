// The words for an evening's look: its logos, and the desk's section that sets it.
export default {
  'look.logo.description': 'The host’s logo',
  'look.sponsor_logo.description': 'The sponsor’s logo',

  'look.title': 'Your look',
  'look.hint': 'It shows on the wall, the phones, the poster and the recap.',
  'setting.theme': 'Theme',
  'setting.theme.hint': 'With Automatic, each phone follows its own setting and the wall is dark.',
  'setting.theme.device': 'Automatic',
  'setting.theme.light': 'Light',
  'setting.theme.dark': 'Dark',
  'setting.accent': 'Accent colour',
  'setting.accent.pick': 'Pick a colour',
  'setting.accent.example': 'The usual',
  'setting.accent.hint':
    'It’s made lighter or darker where it would be hard to read, so a pale colour suits the dark theme. Clear the box for the usual colour.',
  'setting.accent.wrong': 'Type a colour’s code, such as #1a73e8, or pick one beside the box.',
  'setting.sponsor': 'Sponsor’s line',
  'setting.sponsor.example': 'With thanks to the Corner Café',

  'picture.logo': 'Your logo',
  'picture.sponsor_logo': 'Sponsor’s logo',
  'picture.choose': 'Choose a picture',
  'picture.replace': 'Replace',
  'picture.remove': 'Remove',
  'picture.empty': 'That file is empty. Choose another.',
  'picture.tooManyBytes': 'That file is over {most} MB. Choose a smaller copy.',
  'picture.tooManyPixels':
    'That picture is {width} × {height} pixels, which is over {most} megapixels. Choose a smaller copy.',
  'picture.svg': 'An SVG drawing can’t be used. Save it as a PNG, and choose that.',
  'picture.otherType': 'That file isn’t a PNG, JPEG, WebP or GIF picture. Save it as one of those, and choose that.',
  'picture.damaged': 'That picture is damaged, or this browser can’t open it. Save it again as a PNG.',
  'picture.blank': 'That picture has nothing in it to see. It may be damaged.',
  'picture.unreadable': 'That file couldn’t be read. Choose it again.',
  'refusal.bad_picture': 'The server couldn’t read that picture. Try another.',
  'refusal.picture_too_large': 'That picture is too large for this server. Try a smaller or simpler one.',
  'refusal.pictures_full': 'This server has no room for more pictures. Tell whoever runs it.',
};
