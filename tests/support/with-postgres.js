// Runs a command with $PITSTONE_TEST_DATABASE set to a database that lasts as long as it does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Postgres } from './postgres.js';

const postgres = await new Postgres().create();
const env = { ...process.env, PITSTONE_TEST_DATABASE: postgres.newDatabase() };
const [status] = await once(spawn(process.argv[2], process.argv.slice(3), { env, stdio: 'inherit' }), 'exit');
await postgres.stop();
process.exitCode = status ?? 1;
