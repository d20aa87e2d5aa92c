// Runs a test on both SQLite and PostgreSQL, and restores the dumps in tests/store/ into either.
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { filesHolding, sql } from './data-folder.js';
import { Postgres } from './postgres.js';
import { pitstone, startServer, temporaryFolder } from './server.js';

/** Gives a PostgreSQL that runs from the file's first test to its last. */
export function usePostgres() {
  const postgres = new Postgres();
  before(() => postgres.create());
  after(() => postgres.stop());
  return postgres;
}

export const readDump = (name) => readFileSync(new URL(`../store/${name}.sql`, import.meta.url), 'utf8');

/** Loads a dump into a new database, or without `postgres` into a new folder. Gives the options for `startServer`. */
export function restore(dump, postgres) {
  const store = postgres ? { database: postgres.newDatabase() } : { data: temporaryFolder() };
  if (postgres) postgres.sql(store.database, dump);
  else sql(store.data, dump);
  return store;
}

/**
 * Gives a `test(name, ...rest)` that calls `run(t, postgres, ...rest)` for each store. On SQLite, `postgres` is null.
 */
export function testOnEachStore(run, { withPostgres = true } = {}) {
  const postgres = withPostgres ? usePostgres() : null;
  return (name, ...rest) => {
    test(`${name}, on SQLite`, (t) => run(t, null, ...rest));
    if (postgres) test(`${name}, on PostgreSQL`, (t) => run(t, postgres, ...rest));
  };
}

/**
 * Gives a `test` that runs its body with a server on each store, and checks the store afterwards. The store starts
 * empty, or with the SQL that `dump('SQLite' | 'PostgreSQL')` gives. Other options go to `startServer`.
 */
export const onBothStores = ({ dump, ...options } = {}) =>
  testOnEachStore(async (t, postgres, body) => {
    const newStore = () =>
      dump ? restore(dump(postgres ? 'PostgreSQL' : 'SQLite'), postgres) : { database: postgres?.newDatabase() };
    const another = (more) => startServer(t, { ...options, ...newStore(), ...more });
    const server = await another();
    await body(server, { t, another, holds: (text) => storeHolds(server, postgres, text) });
    const { status, stdout } = await pitstone('check', ...storeFlags(server));
    if (status !== 0) throw new Error(stdout);
  });

export const storeFlags = ({ database, data }) => (database ? ['--database', database] : ['--data', data]);

function storeHolds({ database, data }, postgres, text) {
  if (!database) return filesHolding(data, text).length > 0;
  return postgres.sql(database, `SELECT schema_to_xml('pitstone', true, false, '')`).includes(text);
}
