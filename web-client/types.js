// The shapes of docs/reference/protocol.md, for the type checker. No page loads this file.

/**
 * @typedef {'south' | 'north'} Seat
 * @typedef {{pit: number, kind: 'house' | 'blocked'}} Mark
 * @typedef {{pits: number[], stores: number[], turn: Seat | null, marks?: Mark[]}} Position
 * @typedef {{name: string, owner: Seat, row: number, column: number, square?: boolean}} Pit
 * @typedef {{kind: 'lift', from: number, count: number}
 *   | {kind: 'drop', into: number[]}
 *   | {kind: 'capture', from: number, to?: number, count: number}
 *   | {kind: 'place' | 'sweep', from: number, to: number, count: number}} Step
 * @typedef {{move: string, by: Seat, steps: Step[], again: boolean, marks?: Mark[], remarks?: string[]}} Move
 * @typedef {{board: Geometry, start: Position, history: Move[], sweep?: Step[]}} Played A game, live or recorded.
 * @typedef {{initial_ms: number, increment_ms: number}} TimeControl
 * @typedef {TimeControl & {south_ms: number, north_ms: number, running: Seat | null, paused: boolean}} Clock
 * @typedef {{what: 'draw' | 'stop' | 'takeback' | 'teaching' | 'rematch', by: Seat}} Offer
 * @typedef {{ply: number, kind: string, seat: Seat}} Note
 * @typedef {Record<Seat, {player: string, name: string, level?: number, gone?: boolean} | null>} Seats
 * @typedef {{from: Seat | null, player: string, reaction?: string, text?: string}} Talk
 */

/**
 * @typedef {object} Geometry
 * @property {number} rows
 * @property {number} columns
 * @property {Pit[]} pits
 * @property {'score' | 'captures' | 'reserves' | 'none'} stores
 * @property {number | null} majority
 * @property {boolean} [choices]
 * @property {boolean} [may_stop]
 */

/**
 * @typedef {object} Choice
 * @property {'direction' | 'kichwa' | 'stop' | 'safari' | 'take'} kind
 * @property {number} pit
 * @property {string} move
 * @property {boolean} done
 * @property {number | null} landing
 *
 * @typedef {{move: string, steps: Step[], left: number, choices: Choice[]}} Preview
 */

/**
 * @typedef {object} Presence
 * @property {boolean} south
 * @property {boolean} north
 * @property {number} watching
 * @property {number | null} claim_in_ms
 * @property {number | null} invite_in_ms
 */

/**
 * What a table shows both in a list and in full.
 * @typedef {object} TableOutline
 * @property {string} table
 * @property {string} game
 * @property {'friend' | 'local' | 'anyone' | 'bot'} opponent
 * @property {Seat | 'both' | null} you
 * @property {Seats} seats
 * @property {'waiting' | 'playing' | 'over'} status
 * @property {Seat | 'draw' | null} result
 * @property {number} ply
 * @property {import('./event/types.js').EventTable | null} [event] Never in a list.
 */

/**
 * @typedef {TableOutline & {turn: Seat | null, stores: number[], scored: boolean, clock: TimeControl | null, watching: number}} ListedTable
 */

/**
 * @typedef {object} TableDetail
 * @property {number} seq
 * @property {boolean} listed
 * @property {boolean} help
 * @property {Seat | null} creator
 * @property {string | null} reason
 * @property {Geometry} board
 * @property {Position} start
 * @property {Position} position
 * @property {Move[]} history
 * @property {number} takebacks
 * @property {Step[]} sweep
 * @property {string[]} legal
 * @property {number[]} [starts]
 * @property {boolean} show_landings
 * @property {Record<string, number>} landings
 * @property {Clock | null} clock
 * @property {Offer[]} offers
 * @property {Note[]} notes
 * @property {Seat | null} reclaim
 * @property {{request: number, seat: Seat, state: 'open' | 'granted' | 'declined'}[]} requests
 * @property {string} link_key
 * @property {string | null} rematch
 * @property {{south: number, north: number, draws: number} | null} series
 * @property {Presence} presence
 *
 * @typedef {TableOutline & TableDetail} Table
 */

/**
 * Any message from the server. Its fields depend on its `type`.
 * @typedef {{type: string} & Record<string, any>} Message
 */

/**
 * Time, which tests replace. `after` gives a function that cancels the wait. `now` never jumps but may stand still
 * while the device sleeps; `date` is the other way round.
 * @typedef {{now(): number, date(): number, after(ms: number, act: () => void): () => void}} Time
 */

export {};
