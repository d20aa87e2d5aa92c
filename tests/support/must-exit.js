// Fails a test file that is still running a minute after its last test. package.json loads this before each file.
// When one `after` hook throws, node:test skips the rest, and a socket left open would keep the process alive for ever.
import { after } from 'node:test';

const graceMs = 60_000;

// The runner sets this variable in the process of each file, but not in its own.
if (process.env.NODE_TEST_CONTEXT) {
  after(() => {
    const giveUp = () => {
      console.error(`${process.argv[1]} has finished its tests, but left open: ${process.getActiveResourcesInfo()}`);
      process.exit(1);
    };
    setTimeout(giveUp, graceMs).unref();
  });
}
