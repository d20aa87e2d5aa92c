// One Chromium for all the tests of a file.
import { after } from 'node:test';
import { Site, launchBrowser } from './browser.js';

const browser = await launchBrowser();
after(() => browser.close());

export const openSite = (t, options) => Site.open(t, browser, options);
