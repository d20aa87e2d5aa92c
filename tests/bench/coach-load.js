// The load for thinking.js: people who play top-level bots and ask for reviews without a pause. It runs in its own
// process until it is sent a message, and answers with how much it got done.
import { on, once } from 'node:events';
import { constants, setPriority } from 'node:os';
import WebSocket from 'ws';

const [socketUrl, botGames, reviews] = process.argv.slice(2);
const GAMES = ['kalah', 'oware', 'kalah-standard', 'ouril', 'tsoro-fuva'];

// Lower this process's priority, since real players would not use the server's processors.
setPriority(constants.priority.PRIORITY_LOW);

let random = 1;
function anyOf(list) {
  random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
  return list[(random >>> 16) % list.length];
}

async function arrive() {
  const socket = new WebSocket(socketUrl, { perMessageDeflate: false });
  const messages = on(socket, 'message');
  await once(socket, 'open');
  const hear = async (isWanted) => {
    for (;;) {
      const message = JSON.parse((await messages.next()).value[0]);
      if (message.type === 'error') throw new Error(`The server refused a learner: ${message.message}`);
      if (isWanted(message)) return message;
    }
  };
  const ask = (request) => {
    socket.send(JSON.stringify({ ...request, id: 1 }));
    return hear(({ re }) => re === 1);
  };
  await ask({ type: 'hello', protocol: 1 });
  return { ask, hear };
}

const done = { botWaits: [], reviewWaits: [], reviews: 0 };

async function playOut({ ask, hear }, game, opponent) {
  let state = await ask({ type: 'create', game, opponent, level: 5 });
  const { table } = state;
  for (let ply = 0; state.status === 'playing'; ply++) {
    if (opponent === 'local' || state.position.turn === 'south') {
      state = await ask({ type: 'sow', table, ply, move: anyOf(state.legal) });
    } else {
      const began = performance.now();
      state = await hear(({ type }) => type === 'sown');
      done.botWaits.push(performance.now() - began);
    }
  }
  return table;
}

async function keepPlaying(client, index) {
  for (;;) await client.ask({ type: 'leave', table: await playOut(client, GAMES[index % GAMES.length], 'bot') });
}

async function keepReviewing(client, index) {
  for (;;) {
    const table = await playOut(client, GAMES[index % GAMES.length], 'local');
    const began = performance.now();
    await client.ask({ type: 'review', table });
    const first = await client.hear(({ type }) => type === 'review');
    done.reviewWaits.push(performance.now() - began);
    if (!first.done) await client.hear((message) => message.done);
    done.reviews++;
    await client.ask({ type: 'leave', table });
  }
}

const crowd = (count) => Promise.all(Array.from({ length: Number(count) }, arrive));
(await crowd(botGames)).forEach(keepPlaying);
(await crowd(reviews)).forEach(keepReviewing);
process.send('started');
await once(process, 'message');
process.send(done, () => process.exit());
