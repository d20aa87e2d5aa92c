// Runs a browser test on each store.
import { testOnEachStore } from '../../support/stores.js';
import { openSite } from './shared-browser.js';

// The server's own tests of devices and lost keys run on both stores, so these slow ones use PostgreSQL only on request.
const withPostgres = Boolean(process.env.PITSTONE_BOTH_STORES);

/**
 * Gives a `test` whose body gets a `Site`, and `newDatabase`, which gives null where the store is a folder. The test's
 * third argument may give further options for the site.
 */
export const withSiteOnBothStores = () =>
  testOnEachStore(
    async (t, postgres, body, optionsFor = () => ({})) => {
      const newDatabase = () => postgres?.newDatabase() ?? null;
      await body(await openSite(t, { database: newDatabase(), ...(await optionsFor()) }), { t, newDatabase });
    },
    { withPostgres },
  );
