// A guest list of forty, whose accents all exist in Windows-1252.
const FIRST = ['Renée', 'Iñigo', 'Jürgen', 'Zoë', 'Søren', 'Ama', 'François', 'Inês'];
const LAST = ['Muñoz', 'Weiß', 'Lefèvre', 'Åberg', 'Mensah'];

const people = LAST.flatMap((last) => FIRST.map((first) => [first, last]));

export const FORTY_NAMES = people.map((parts) => parts.join(' '));

export const fortyRows = (separator = ';', lineEnd = '\r\n') =>
  [['First Name', 'Last Name', 'Email'], ...people.map((parts, index) => [...parts, `guest${index}@example.org`])]
    .map((cells) => cells.join(separator) + lineEnd)
    .join('');
