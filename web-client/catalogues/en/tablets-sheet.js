// The words of the desk's sheet for shared tablets.
export default {
  'tablets.text':
    'A tablet can be one of your tables. Whichever two guests are called there play on it, phones or not, and it reports the result. Its page has no talk, and no way to strangers.',
  'tablets.lock':
    'To keep a tablet on that page, use its own settings: Guided Access on an iPad, or app pinning on Android.',
  'tablets.number': 'Table number',
  'tablets.assign': 'Show its QR code',
  'tablets.scan': 'Scan this with its tablet.',
  'tablets.next': 'Next: table {number}',
  'tablets.done': 'Done',
  'tablets.count': { one: '1 table has a tablet', other: '{count} tables have tablets' },
  'tablets.hint': 'Guests are sent to each of these, so revoke any that has no tablet on it.',
  'tablets.again': 'New code',
  'tablets.again.for': 'New code for table {number}',
  'tablets.replace': 'Make a new code',
  'tablets.replace.warning':
    'The tablet now at table {number} stops working. Any game there carries on, on the tablet that scans the new code.',
  'tablets.revoke': 'Revoke the tablet',
  'tablets.revoke.short': 'Revoke',
  'tablets.revoke.for': 'Revoke table {number}',
  'tablets.revoke.warning':
    'The tablet at table {number} stops working at once. A game in play there then needs another tablet, or a result from you.',
  'tablets.revoked': 'Table {number} no longer has a tablet.',
};
