// The words that ask for the encoding of a guest list or a record.
export default {
  'encoding.ask':
    'Line {line} of this file isn’t UTF-8 text, so its letters could be read several ways. Choose the one that looks right.',
  'encoding.otherwise':
    'If none does, retype line {line} and save the file as UTF-8, or copy its text and paste it here.',
  'encoding.chosen': 'Read as {name}.',
  'encoding.change': 'Change the encoding',
  'encoding.windows-1252': 'Western European (Windows-1252)',
  'encoding.windows-1254': 'Turkish (Windows-1254)',
  'encoding.windows-1251': 'Cyrillic (Windows-1251)',
  'encoding.windows-1250': 'Central European (Windows-1250)',
  'encoding.macintosh': 'Western European (Mac OS Roman)',
  'encoding.windows-1257': 'Baltic (Windows-1257)',
  'encoding.windows-1253': 'Greek (Windows-1253)',
  'encoding.windows-1256': 'Arabic (Windows-1256)',
  'encoding.windows-1255': 'Hebrew (Windows-1255)',
  'encoding.windows-1258': 'Vietnamese (Windows-1258)',
  'encoding.windows-874': 'Thai (Windows-874)',
  'encoding.shift_jis': 'Japanese (Shift JIS)',
  'encoding.gb18030': 'Simplified Chinese (GB 18030)',
  'encoding.big5': 'Traditional Chinese (Big5)',
  'encoding.euc-kr': 'Korean (EUC-KR)',
  'encoding.utf-16le': 'Unicode text (UTF-16)',
  'encoding.utf-16be': 'Unicode text (UTF-16, big-endian)',
};
