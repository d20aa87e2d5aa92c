// Compares Swiss standings with those of FIDE's TieBreakServer (github.com/OttoMilvang/TieBreakServer), on seeded
// evenings with byes, forfeits, breaks, late arrivals and withdrawals. It needs a checkout of that, and Python 3:
//   node tests/bench/tie-breaks.js PATH/TO/TieBreakServer [EVENINGS]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Evening } from '../support/evening.js';
import { seededRandom } from '../support/seeded-random.js';
import { startServer, temporaryFolder } from '../support/server.js';

const [checkout, evenings = 200] = process.argv.slice(2);
if (!checkout) {
  console.error('Usage: node tests/bench/tie-breaks.js PATH/TO/TieBreakServer [EVENINGS]');
  process.exit(2);
}

async function play(server, seed) {
  const roll = seededRandom(seed);
  const names = Array.from({ length: 5 + roll(12) }, (_, index) => `Guest ${index + 1}`);
  const evening = await Evening.create(server, { format: 'swiss', rounds: 3 + roll(4) }, names);
  const anyone = () => evening.guests[roll(evening.guests.length)];
  while ((await evening.askHost('start_round')).type !== 'error') {
    const back = [];
    for (const { meeting, south, north } of await evening.openMeetings()) {
      const fate = roll(20);
      if (fate < 2) {
        const absent = evening.guest([south, north][roll(2)].guest);
        await evening.act(absent, 'leave');
        if (roll(2)) back.push(absent.number);
      } else {
        await evening.host('settle', {
          meeting,
          result: fate === 2 ? null : fate < 6 ? 'draw' : ['south', 'north'][roll(2)],
        });
      }
    }
    const { phase, desk } = await evening.host('open');
    if (phase === 'ended') break;
    back.push(...desk.guests.filter(({ status }) => status === 'resting').map(({ guest }) => guest));
    for (const guest of back) await evening.host('bring_in', { guest });
    if (roll(4) === 0) await evening.act(anyone(), 'leave');
    if (roll(4) === 0) await evening.act(anyone(), 'rest');
    if (roll(6) === 0) await evening.admit('Latecomer');
  }
  const { round: rounds } = await evening.host('end');
  const record = await evening.record();
  for (const client of [evening.desk, ...evening.guests]) client.close();
  return { ...record, rounds, guests: evening.guests.length };
}

/** A guest's ten columns for one round of a TRF file, and their points from it. */
function roundIn(meetings, guest, round) {
  const meeting = meetings.find(
    (each) =>
      each.round === round && each.how !== 'called_off' && [each.south.guest, each.north?.guest].includes(guest),
  );
  if (!meeting) return ['  0000 - Z', 0];
  if (!meeting.north) return ['  0000 - U', 1];
  const [own, theirs] = meeting.south.guest === guest ? ['south', 'north'] : ['north', 'south'];
  const points = meeting.result === 'draw' ? 0.5 : Number(meeting.result === own);
  const result = meeting.how === 'forfeit' ? '-+'[points] : '0=1'[2 * points];
  return [`${String(meeting[theirs].guest).padStart(6)} ${own === 'south' ? 'w' : 'b'} ${result}`, points];
}

function asTrf({ meetings, rounds, guests }) {
  // The date chooses the rules that have applied since March 2026.
  const lines = ['012 Evening', '042 2026-06-01', `XXR ${rounds}`];
  for (let guest = 1; guest <= guests; guest++) {
    const played = Array.from({ length: rounds }, (_, index) => roundIn(meetings, guest, index + 1));
    const points = played.reduce((sum, [, earned]) => sum + earned, 0);
    const who = `001 ${String(guest).padStart(4)}      Guest ${guest}`.padEnd(80);
    const score = `${points.toFixed(1).padStart(4)} ${String(guest).padStart(4)}`;
    lines.push(who + score + played.map(([columns]) => columns).join(''));
  }
  return `${lines.join('\n')}\n`;
}

/** Each guest's rank, and their points, Buchholz, Sonneborn-Berger and wins. */
function askFide(record, file) {
  writeFileSync(file, asTrf(record));
  const flags = ['-i', file, '-f', 'TRF', '-s', '-t', 'PTS', 'BH', 'SB', 'WIN'];
  const printed = execFileSync('python3', [resolve(checkout, 'tiebreakchecker.py'), ...flags], { encoding: 'utf8' });
  const { competitors } = JSON.parse(printed).tiebreakResult;
  return new Map(competitors.map((competitor) => [competitor.cid, competitor]));
}

const file = join(temporaryFolder(), 'evening.trf');
const totals = { evenings: 0, guests: 0, byes: 0, forfeits: 0, differences: 0 };
const server = await startServer(null, { flags: ['--rate-limit', '0'] });
for (let seed = 1; seed <= Number(evenings); seed++) {
  const record = await play(server, seed);
  const fide = askFide(record, file);
  for (const { guest, place, points, buchholz, sonneborn_berger } of record.standings) {
    const { rank, tiebreakScore } = fide.get(guest);
    // Someone who left without playing has no place with us.
    const ahead = record.standings.filter((row) => fide.get(row.guest).rank < rank).length;
    const ours = [place, points, buchholz, sonneborn_berger].join(' ');
    const theirs = [ahead + 1, ...tiebreakScore.slice(0, 3).map(Number)].join(' ');
    if (ours === theirs) continue;
    totals.differences++;
    console.log(`Evening ${seed}, guest ${guest}: we have ${ours}, and FIDE ${theirs}`);
  }
  totals.evenings++;
  totals.guests += record.standings.length;
  totals.byes += record.meetings.filter(({ how }) => how === 'bye').length;
  totals.forfeits += record.meetings.filter(({ how }) => how === 'forfeit').length;
}
await server.dispose();
console.log(totals);
process.exitCode = totals.differences > 0 ? 1 : 0;
