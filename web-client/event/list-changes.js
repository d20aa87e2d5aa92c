// Fills in the long lists of an `event` message that came as changes to the message before it.

/**
 * A run of unchanged rows, as its first index and its length, or else a group of rows with the fields in which they
 * differ. Each of those is based on the earlier list's row `was`, or on the row above it if it is new.
 * @typedef {number[] | {fields: string[], rows: any[][]}} Change
 */

/** @type {(before: object[], changes: Change[]) => object[]} */
function changedList(before, changes) {
  /** @type {object[]} */
  const rows = [];
  for (const change of changes) {
    if (Array.isArray(change)) {
      rows.push(...before.slice(change[0], change[0] + change[1]));
    } else {
      for (const values of change.rows) {
        const { was, ...fields } = Object.fromEntries(change.fields.map((name, index) => [name, values[index]]));
        rows.push({ ...(was === undefined ? rows[rows.length - 1] : before[was]), ...fields });
      }
    }
  }
  return rows;
}

/** @type {(message: any, keys: string[]) => any} */
const partAt = (message, keys) => keys.reduce((part, key) => part?.[key], message);

/**
 * Gives a function that must be called with each message of one connection, in order. It makes each `event` whole, in
 * place. Later messages share rows with earlier ones, so nobody may change a row or a list.
 */
export function listFiller() {
  /** @type {Map<string, object>} */
  const latest = new Map();
  /** @param {import('../types.js').Message} message */
  return (message) => {
    if (message.type !== 'event') return;
    for (const [path, changes] of Object.entries(message.changes ?? {})) {
      const keys = path.split('.');
      const list = changedList(partAt(latest.get(message.event), keys), changes);
      partAt(message, keys.slice(0, -1))[keys[keys.length - 1]] = list;
    }
    delete message.changes;
    latest.set(message.event, message);
  };
}
