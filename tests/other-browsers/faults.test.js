// Checks that the journeys would notice a fault in a page, since they rely on a script of their own to report one.
/* global document */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/wait.js';
import { Site } from './support/site.js';
import { WebKit } from './support/webkit.js';

/** Runs in the page. */
function misbehave() {
  setTimeout(() => null.thrown);
  Promise.reject(new Error('rejected'));
  document.body.setAttribute('style', 'color: red');
}

test('in WebKit, an error, a rejection and a blocked style fail a test, even after a reload', async () => {
  const site = await Site.open(null, WebKit);
  try {
    const page = await site.visitor();
    await page.evaluate(misbehave);
    await until(async () => (await page.faults()).length === 3, 'three faults');
    await page.reload();
  } finally {
    await assert.rejects(site.close(), ({ actual }) => actual?.length === 3);
  }
});
