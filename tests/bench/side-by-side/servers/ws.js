// Kalah on nothing but `ws`, in memory. It speaks as much of our protocol as the generator uses.
import { randomBytes } from 'node:crypto';
import { WebSocketServer } from 'ws';
import { isLegal, legalPits, opening, PIT_NAMES, sow } from '../kalah.js';

const SEATS = ['south', 'north'];
const tables = new Map();

function standing({ code, holes, turn, moves }) {
  const legal = turn === null ? [] : legalPits(holes, turn);
  return {
    table: code,
    seq: moves.length,
    position: { pits: holes.slice(0, 12), stores: holes.slice(12), turn: SEATS[turn] ?? null },
    legal: legal.map((pit) => PIT_NAMES[pit]),
    status: turn === null ? 'over' : 'playing',
  };
}

function show(socket, table) {
  table.audience.add(socket);
  socket.tables.add(table);
  return { type: 'table', ...standing(table), ply: table.moves.length, history: table.moves };
}

function leave(socket, table) {
  table.audience.delete(socket);
  socket.tables.delete(table);
  if (table.turn === null && table.audience.size === 0) tables.delete(table.code);
  return { type: 'ok' };
}

const requests = {
  hello: (socket, _, { token }) => ({
    type: 'welcome',
    token: (socket.token = token ?? randomBytes(16).toString('hex')),
  }),
  create(socket) {
    const code = randomBytes(6).toString('base64url');
    tables.set(code, { code, holes: opening(), turn: 0, moves: [], seats: [socket.token], audience: new Set() });
    return show(socket, tables.get(code));
  },
  join(socket, table) {
    if (table.seats.length < 2 && !table.seats.includes(socket.token)) table.seats.push(socket.token);
    return show(socket, table);
  },
  watch: show,
  leave,
  sow(socket, table, { ply, move }) {
    const [seat, pit] = [table.turn, PIT_NAMES.indexOf(move)];
    if (table.seats[seat] !== socket.token || ply !== table.moves.length || !isLegal(table.holes, seat, pit)) {
      return { type: 'error', code: 'illegal_move' };
    }
    const { into, next } = sow(table.holes, seat, pit);
    table.turn = next;
    table.moves.push(move);
    const steps = [
      { kind: 'lift', from: pit, count: into.length },
      { kind: 'drop', into },
    ];
    const sown = { type: 'sown', ...standing(table), ply, move, by: SEATS[seat], steps, again: next === seat };
    const frame = Buffer.from(JSON.stringify(sown));
    for (const viewer of table.audience) viewer.send(frame, { binary: false });
    return null;
  },
};

const options = { host: '127.0.0.1', port: 0, backlog: 4096, maxPayload: 4096, perMessageDeflate: false };
const server = new WebSocketServer(options, () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
server.on('connection', (socket) => {
  socket.tables = new Set();
  socket.on('message', (data) => {
    const request = JSON.parse(data);
    const answer = requests[request.type](socket, tables.get(request.table), request);
    if (answer) socket.send(JSON.stringify({ ...answer, re: request.id }));
  });
  socket.on('error', () => {});
  socket.on('close', () => socket.tables.forEach((table) => leave(socket, table)));
});
