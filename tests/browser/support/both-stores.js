// Runs a browser test on each store.
import { after, before, test } from 'node:test';
import { Postgres } from '../../support/postgres.js';
import { openCafe } from './shared-browser.js';

/** Gives a `test` whose body gets a café, and `newDatabase`, which gives null where the store is a folder. */
export function inCafeOnBothStores() {
  let postgres;
  before(async () => (postgres = await Postgres.create()));
  after(() => postgres.stop());

  return (name, body, optionsFor = () => ({})) => {
    for (const store of ['SQLite', 'PostgreSQL']) {
      test(`${name}, on ${store}`, async (t) => {
        const newDatabase = () => (store === 'SQLite' ? null : postgres.newDatabase());
        const cafe = await openCafe(t, { database: newDatabase(), ...(await optionsFor()) });
        await body(cafe, { t, newDatabase });
      });
    }
  };
}
