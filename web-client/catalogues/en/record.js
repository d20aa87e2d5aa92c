// The record page.
import encodingWords from './encodings.js';

export default {
  ...encodingWords,
  'record.title': 'Open a game record',
  'record.lead': 'Step through a game, see which moves decided it, and play on from any of them.',
  'record.formats':
    'It can be a game downloaded from a table here, an Oware game from Aualé (OGN), or a game from PlayOK or PlayStrategy (PGN).',
  'record.file': 'Choose a file',
  'record.drop': 'or drop it on this page',
  'record.paste': 'Or paste it here',
  'record.game': 'If it doesn’t name its game',
  'record.game.usual': 'Assume Oware',
  'record.open': 'Open',
  'record.reading': 'Reading the record…',
  'record.line': 'Line {line}',
  'record.another': 'Open another',
  'record.fault.empty': 'Choose a file, or paste a record first.',
  'record.fault.too_large':
    'That’s more than {kilobytes} KB, which is too long. Copy out the game you want, and paste it here.',
  'record.fault.spreadsheet': 'That’s a zip or a spreadsheet. A record is a plain text file.',
  'record.fault.document': 'That’s a document, not a record. Copy the game out of it, and paste it here.',
  'record.fault.binary': 'That file isn’t text, so it can’t be a record.',
  'record.fault.encoding':
    'Line {line} holds something that isn’t text. Retype it, and save the file as plain text in UTF-8.',
  'record.fault.unopened': 'That file couldn’t be opened. Try choosing it again.',

  'record.games': { other: '{count} games' },
  'record.allGames': { other: 'All {count} games' },
  'record.numbered': 'Game {number}',
  'record.round': 'Round {round}',
  'record.moves': { one: '1 move', other: '{count} moves' },
  'record.unfinished': 'Unfinished',
  'record.stops': 'The record stops before the game’s end.',
  'record.first': 'To the start',
  'record.last': 'To the end',
  'record.steps': 'Step through the game',
  'record.toMove': 'to move',
  'record.playOn': 'Play on from here',
  'record.playOn.local': 'On this device',
  'record.playOn.bot': 'Against a bot, as {seat}',
  'record.playOn.friend': 'With a friend, as {seat}',
  'record.playOn.text': 'A new table starts from this position, with {seat} to move.',
  'record.over': 'The game is over here. Step back to play on.',
  'record.stores.score': 'store {count}',
  'record.stores.captures': 'captured {count}',
  'record.stores.reserves': 'reserve {count}',
  'record.note.swept':
    'The stores stood at {score} when the game was decided, and some programs stop counting there. We then add each player’s own row.',
  'record.note.plays_on': {
    one: 'The record goes on for 1 more move after our rules end the game.',
    other: 'The record goes on for {count} more moves after our rules end the game.',
  },
  'record.note.plays_on.score': 'Played out, it would come to {score}.',
  'record.note.other_result': 'The record gives the result as {text}, which isn’t what our rules make of these moves.',
  'record.note.skipped_line': 'Line {line} looked like a title, so we skipped it.',
  'record.note.case_ignored': 'Its moves are all in one letter case, so we gave each to the player whose turn it was.',
};
