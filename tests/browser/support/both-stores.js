// Runs a browser test on each store.
import { after, before, test } from 'node:test';
import { Postgres } from '../../support/postgres.js';
import { openSite } from './shared-browser.js';

/** Gives a `test` whose body gets a café, and `newDatabase`, which gives null where the store is a folder. */
export function withSiteOnBothStores() {
  let postgres;
  before(async () => (postgres = await Postgres.create()));
  after(() => postgres.stop());

  return (name, body, optionsFor = () => ({})) => {
    for (const store of ['SQLite', 'PostgreSQL']) {
      test(`${name}, on ${store}`, async (t) => {
        const newDatabase = () => (store === 'SQLite' ? null : postgres.newDatabase());
        const site = await openSite(t, { database: newDatabase(), ...(await optionsFor()) });
        await body(site, { t, newDatabase });
      });
    }
  };
}
