// Telling a name from whatever else a cell may hold.

const EMAIL = /[<([]?(?:mailto:)?([^\s<>()[\],;"]+@[^\s<>()[\],;"]+\.\p{L}{2,})[>)\]]?/gu;
const LINK_OR_PHONE = /https?:\/\/\S+|[+(]*\d(?:[ ().-]{0,2}\d){6,}\)?/g;
const BULLET =
  /^(?:[•◦▪‣·●○☐☑✓✔] ?|[-–—*+>] (?:\[[ x]\] )?|-(?=\p{L})|\(?\d{1,4}[.):](?!\d) ?|#\d{1,4} |\d{1,4} [-–] )/u;
const FILLER = /^(?:info requested ?)+$|^(?:n\/a|#n\/a|tb[acd]|#name\?|#ref!|#value!)$/i;
const FILLER_OR_NAME = /^(?:(?:null|unknown) ?)+$/i;

/** @param {string} cell */
export const isFiller = (cell) => FILLER.test(cell);

/** These words are fillers only if they are the whole name, since Null is also a surname. @param {string} name */
export const looksLikeFiller = (name) => FILLER_OR_NAME.test(name);

/** Dates, amounts and ruled lines are not. @param {string} text */
export const couldBeName = (text) => /[^\d\s\p{P}\p{Sc}|=~]/u.test(text) && !/^\d+[/.-]\d+[/.-]\d|^```/.test(text);

/** @param {string} text */
export const emailIn = (text) => [...text.matchAll(EMAIL)][0]?.[1].toLowerCase() ?? '';

/** @param {string} line */
export const withoutBullet = (line) => line.replace(BULLET, '');

/**
 * A cell as a name, without a spreadsheet's wrapping or anybody's contact details.
 * @param {string} cell No longer than a name may be, since the patterns here are not linear.
 */
export const tidyName = (cell) =>
  cell
    .normalize('NFC')
    .replace(/^="(.*)"$|^'(?=[=+@#-]|.*\p{N})/u, '$1')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(EMAIL, ' ')
    .replace(LINK_OR_PHONE, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;|]+|(?:[ ,;|]| [-–:])+$/g, '');

/** Accents that an earlier program has already spoilt, as in "RenÃ©e". @param {string} name */
export const looksGarbled = (name) => /\ufffd|[ÃÂ][\u0080-\u00bfŸ‰–œ]|\p{L}\?\p{L}/u.test(name);
