// The shapes of docs/reference/events.md, for the type checker. No page loads this file.

/** @import { Seat, TimeControl } from '../types.js' */

/**
 * @typedef {{guest: number, name: string}} Named
 * @typedef {Seat | 'draw'} Result
 * @typedef {import('./formats/index.js').FormatId} Format
 * @typedef {'gathering' | 'running' | 'paused' | 'last_call' | 'ended'} Phase
 * @typedef {'waiting' | 'called' | 'playing' | 'chatting' | 'resting' | 'out' | 'done' | 'left' | 'removed'
 *   | 'expected'} Status
 * @typedef {'not_started' | 'paused' | 'nobody_free' | 'met_them_all' | 'no_table' | 'bye' | 'round_in_play'
 *   | 'next_round'} Why
 * @typedef {{guests: number, playing: number, introductions: number, stones: number}} Counts
 * @typedef {Named & {place: number, points: number, played: number, wins: number, draws: number, losses: number,
 *   buchholz: number, sonneborn_berger: number}} Standing
 * @typedef {Named & {games: 'struck_out' | 'forfeited'}} Withdrawal
 * @typedef {{rounds: Match[][], champion: Named | null}} Bracket
 * @typedef {Named & {approved: boolean, status: Status, why: Why | null, phone: boolean, here: boolean, gone: boolean,
 *   meeting: number | null, level: number | null, granted: boolean, hidden: boolean, key: string, namesake: boolean}} DeskGuest
 */

/**
 * @typedef {object} Meeting
 * @property {number} meeting
 * @property {number} round
 * @property {number | null} number
 * @property {boolean} board
 * @property {Named} south
 * @property {Named | null} north
 * @property {'queued' | 'called' | 'playing' | 'reported' | 'disputed' | 'over'} status
 * @property {string | null} table
 * @property {string[]} tables
 * @property {number} game
 * @property {Record<Seat, boolean>} seated
 * @property {Record<Seat, boolean>} here
 * @property {Record<Seat, Result | null> | null} reports
 * @property {number | null} time_left_ms
 * @property {string | null} prompt
 * @property {Result | null} result
 * @property {'played' | 'conceded' | 'time_up' | 'reported' | 'forfeit' | 'host' | 'bye' | 'called_off' | null} how
 * @property {Record<Seat, number> | null} stones
 * @property {boolean} replay
 * @property {boolean} awaits_host
 * @property {boolean} struck_out
 */

/**
 * @typedef {object} Match
 * @property {Named | null} upper
 * @property {Named | null} lower
 * @property {'upcoming' | 'playing' | 'replaying' | 'awaits_host' | 'decided' | 'walkover' | 'bye' | 'empty'} status
 * @property {number | null} meeting
 * @property {number | null} winner
 */

/**
 * @typedef {object} You
 * @property {number} guest
 * @property {string} name
 * @property {boolean} approved
 * @property {Status} status
 * @property {Why | null} why
 * @property {boolean} resting_next
 * @property {boolean} again
 * @property {string | null} table
 * @property {Meeting | null} meeting
 * @property {number | null} points
 * @property {number | null} place
 * @property {number} unplayed_wins
 * @property {Meeting[]} history
 */

/**
 * @typedef {object} Wall
 * @property {Counts} counts
 * @property {Meeting[]} meetings
 * @property {number | null} time_left_ms
 * @property {number | null} featured
 * @property {Standing[] | null} standings
 * @property {Withdrawal[]} withdrawals
 * @property {string[]} prompts
 */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {string} welcome
 * @property {string} game
 * @property {Format} format
 * @property {number} games
 * @property {number} rounds
 * @property {number[]} seeds
 * @property {TimeControl | null} clock
 * @property {number | null} time_limit_ms
 * @property {number | null} break_ms
 * @property {number | null} tables
 * @property {number[]} boards
 * @property {boolean} hide_scores
 * @property {boolean} approve_names
 * @property {boolean} locked
 * @property {boolean} talk
 * @property {boolean} show_landings
 * @property {boolean} wall_evaluation
 * @property {string[]} prompts
 * @property {number | null} featured
 * @property {string | null} address
 */

/**
 * @typedef {object} Desk
 * @property {Settings} settings
 * @property {string[]} addresses
 * @property {number} tests
 * @property {Counts} counts
 * @property {number | null} time_left_ms
 * @property {DeskGuest[]} guests
 * @property {Meeting[]} meetings
 * @property {Standing[]} standings
 * @property {Withdrawal[]} withdrawals
 * @property {boolean} last_round
 * @property {boolean} can_reopen
 * @property {'first' | 'second'} scoring
 * @property {{request: number, guest: number | null}[]} requests
 */

/**
 * The `event` message. The name `Event` is the browser's.
 * @typedef {object} HostedEvent
 * @property {string} event
 * @property {number} seq
 * @property {string} title
 * @property {string} welcome
 * @property {string} game
 * @property {boolean} scored
 * @property {Format} format
 * @property {TimeControl | null} clock
 * @property {number} games
 * @property {boolean} hide_scores
 * @property {boolean} wall_evaluation
 * @property {boolean} locked
 * @property {number | null} time_limit_ms
 * @property {Phase} phase
 * @property {number} round
 * @property {number | null} rounds
 * @property {number | null} final_round
 * @property {boolean} admits_listed
 * @property {number | null} next_round_in_ms
 * @property {{number: number, text: string} | null} announcement
 * @property {string | null} share_url
 * @property {You | null} you
 * @property {{request: number, state: 'open' | 'declined'} | null} [request]
 * @property {Named | null} [reclaim]
 * @property {Bracket} [bracket]
 * @property {Wall} [wall]
 * @property {Desk} [desk]
 * @property {string} [host_secret]
 */

/**
 * What a table says of its event.
 * @typedef {object} EventTable
 * @property {string} event
 * @property {string} title
 * @property {number} meeting
 * @property {number} number
 * @property {number} game
 * @property {number} games
 * @property {boolean} talk
 * @property {Record<Seat, Named>} guests
 * @property {Seat | null} reserved
 */

export {};
