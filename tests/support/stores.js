// Runs a test on each store, and looks into either from outside.
import { after, before, test } from 'node:test';
import { filesHolding } from './data-folder.js';
import { Postgres } from './postgres.js';
import { pitstone, startServer } from './server.js';

/** Gives a `test` that runs its body twice, with a server on each store. The store is checked afterwards. */
export function onBothStores(options = {}) {
  let postgres;
  before(async () => (postgres = await Postgres.create()));
  after(() => postgres.stop());

  return (name, body) => {
    for (const store of ['SQLite', 'PostgreSQL']) {
      test(`${name}, on ${store}`, async (t) => {
        const another = (more) =>
          startServer(t, { ...options, database: store === 'SQLite' ? null : postgres.newDatabase(), ...more });
        const server = await another();
        await body(server, { t, another, holds: (text) => storeHolds(server, postgres, text) });
        const { status, stdout } = await pitstone('check', ...storeFlags(server));
        if (status !== 0) throw new Error(stdout);
      });
    }
  };
}

export const storeFlags = ({ database, data }) => (database ? ['--database', database] : ['--data', data]);

function storeHolds({ database, data }, postgres, text) {
  if (!database) return filesHolding(data, text).length > 0;
  return postgres.sql(database, `SELECT schema_to_xml('pitstone', true, false, '')`).includes(text);
}
