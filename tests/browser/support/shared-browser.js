// One Chromium for all the tests of a file.
import { after } from 'node:test';
import { Cafe, launchBrowser } from './browser.js';

const browser = await launchBrowser();
after(() => browser.close());

export const openCafe = (t, options) => Cafe.open(t, browser, options);
