// Stops Chromium from reporting a page's requests until a test asks about them. A page loads some sixty files, and
// reporting each one to Playwright costs about as much as loading it.

const NETWORK_EVENTS = /^(request|response|websocket)/;
/** The methods of a page or its context that work only while requests are reported. */
const NETWORK_METHODS = ['route', 'setOffline', 'setExtraHTTPHeaders'];

/** Playwright has no switch for this, so it takes the page's own DevTools session. An upgrade that moves it throws. */
const sessionOf = (page) => page._connection.toImpl(page).delegate._mainFrameSession._client;

/** Call it before the page's first load. `goto` then gives no response, and `networkidle` means nothing. */
export async function quietNetwork(page) {
  const session = sessionOf(page);
  await session.send('Network.disable');
  // Chromium takes commands in order, so the reports begin before the test's next step. This fails only if the
  // page has closed.
  const report = () => session.send('Network.enable').catch(() => {});

  for (const owner of [page, page.context()]) {
    owner.on('newListener', (event) => NETWORK_EVENTS.test(event) && report());
    for (const name of NETWORK_METHODS.filter((each) => each in owner)) {
      const method = owner[name].bind(owner);
      owner[name] = (...args) => {
        report();
        return method(...args);
      };
    }
  }
}
