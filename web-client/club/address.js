// Builds the addresses of a club's pages, and of the page that runs an evening again.

/** @type {(code: string, page?: 'host' | 'print') => string} */
export const clubPath = (code, page) => `c/${encodeURIComponent(code)}${page ? `/${page}` : ''}`;

/** @param {string} evening The code of the evening to copy. */
export const runAgainPath = (evening) => `host?again=${encodeURIComponent(evening)}`;

/**
 * Whether an `event` message describes a club itself, and not one of its evenings.
 * @param {{event: string, club?: {club: string}}} message
 */
export const isClub = ({ event, club }) => club?.club === event;
