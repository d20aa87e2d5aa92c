// Kalah on boardgame.io, in memory, without undo or credentials. A match is made by the first to ask for it.
import { createRequire } from 'node:module';
import { isLegal, opening, sow } from '../kalah.js';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const kalah = {
  name: 'kalah',
  disableUndo: true,
  setup: () => ({ holes: opening() }),
  moves: {
    sow({ G, playerID, events }, pit) {
      const [holes, seat] = [[...G.holes], Number(playerID)];
      if (!isLegal(holes, seat, pit)) return INVALID_MOVE;
      const { next } = sow(holes, seat, pit);
      G.holes = holes;
      if (next === null) events.endGame({ stores: holes.slice(12) });
      else if (next !== seat) events.endTurn();
    },
  },
};

const address = { port: 0, host: '127.0.0.1', backlog: 4096 };
const { appServer } = await Server({ games: [kalah], origins: [] }).run({ port: address });
console.log(`listening on http://127.0.0.1:${appServer.address().port}`);
