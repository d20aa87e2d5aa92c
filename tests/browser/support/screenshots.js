// Draws the README's picture: one game, as South sees it at a desk and North on a phone. Run by scripts/screenshots.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { startGame } from '../../support/game.js';
import { Cafe, launchBrowser } from './browser.js';
import { play } from './lines.js';

const FOLDER = new URL('../../../docs/images/', import.meta.url);

const browser = await launchBrowser();
const cafe = await Cafe.open(null, browser);
try {
  const game = await startGame(cafe.server, { clock: { initial_ms: 300_000, increment_ms: 3000 } });
  await play(game, 'C F e A f E a C c'.split(' '));
  const desk = await cafe.seated(game, 'south', {
    reducedMotion: 'no-preference',
    screen: 'desk',
    viewport: { width: 1200, height: 720 },
  });
  const phone = await cafe.seated(game, 'north', {
    reducedMotion: 'no-preference',
    viewport: { width: 360, height: 720 },
  });
  await cafe.visitor(`t/${game.table}/watch`);
  const pictures = [];
  for (const page of [phone, desk]) {
    await page.getByText('1 watching').waitFor();
    await page.getByText('away').waitFor({ state: 'detached' });
    await page.waitForLoadState('networkidle');
    pictures.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`);
  }

  const sheet = await browser.newPage({ viewport: { width: 1616, height: 736 } });
  await sheet.setContent(`
    <style>
      body { display: flex; gap: 24px; margin: 0; }
      img { border: 8px solid #0d0908; border-radius: 20px; }
      img:first-child { border-radius: 34px; }
    </style>${pictures.join('')}`);
  const input = await sheet.screenshot({ omitBackground: true });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    new URL('table.png', FOLDER),
    execFileSync('pngquant', ['--nofs', '--speed', '1', '--strip', '128', '-'], { input }),
  );
} finally {
  await cafe.close();
  await browser.close();
}
