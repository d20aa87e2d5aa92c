// The linter really refuses what Safari 15 or Chrome 90 cannot run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

// Otherwise, under CI, the parser reads each file once from disk and never sees these samples.
const eslint = new ESLint({
  overrideConfig: {
    files: ['web-client/main.js'],
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  },
});

async function refusals(text, filePath) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  assert.deepEqual(
    messages.filter((message) => message.fatal),
    [],
  );
  return messages.filter((message) => message.ruleId.startsWith('oldest-browsers/')).length;
}

for (const code of [
  '[1].at(-1)',
  "'a'.at(0)",
  '[1].findLast(Boolean)',
  "Object.hasOwn({}, 'a')",
  'structuredClone({})',
  'window.structuredClone({})',
  "document.createElement('dialog').showModal()",
  "document.querySelector('div')?.inert",
  'crypto.randomUUID()',
  'AbortSignal.timeout(1)',
  "new BroadcastChannel('a')",
  '/(?<=a)b/',
  'class A { static {} }',
]) {
  test(`refuses ${code}`, async () => assert.equal(await refusals(code, 'web-client/main.js'), 1));
}

for (const code of [
  'a:has(b) { top: 0 }',
  'a:focus-visible { top: 0 }',
  'a { height: 100dvh }',
  'a { container-type: size }',
  'a { overflow: clip }',
  'a { color: color-mix(in srgb, red, blue) }',
  'a { b { top: 0 } }',
  '@layer base;',
  '@media (width > 1px) { a { top: 0 } }',
]) {
  test(`refuses ${code}`, async () => assert.ok((await refusals(code, 'web-client/sample.css')) > 0));
}

test('accepts what both can run', async () => {
  assert.equal(await refusals("document.body.replaceChildren('a'.replaceAll('a', 'b'))", 'web-client/main.js'), 0);
  assert.equal(await refusals('a:is(b) { aspect-ratio: 1; inset: 0; gap: min(1px, 2vh) }', 'web-client/sample.css'), 0);
});
