// Starts the client, or shows a plain message where it cannot run. This file is in ES5, so that old browsers can run
// it.
(function () {
  /** @param {string} id */
  function reveal(id) {
    var message = document.getElementById(id);
    if (message) message.removeAttribute('hidden');
  }

  // Safari 15 and Chrome 90 are the first to have all of these.
  var recent =
    window.CSS &&
    window.CSS.supports('aspect-ratio', '1') &&
    'replaceChildren' in document.documentElement &&
    !/Chrome\/[1-8]?\d\./.test(navigator.userAgent);
  if (!recent) {
    reveal('old-browser');
    return;
  }

  // An embed and a tablet have their own entry points. Nothing but an embed ever runs in a frame.
  var page = /\/[et]\/[^/]+\/(embed|tablet)\/?$/.exec(location.pathname);
  var folder = self !== top ? 'embed/' : page ? page[1] + '/' : '';

  // Open the socket now, so that it connects while the modules load. net/session.js takes it over.
  if (!folder)
    Object.assign(window, { earlySocket: new WebSocket(new URL('ws', document.baseURI).href.replace('http', 'ws')) });

  var script = document.createElement('script');
  script.type = 'module';
  script.src = 'assets/' + folder + 'main.js';
  script.onerror = function () {
    reveal('not-loaded');
  };
  window.addEventListener('error', function (event) {
    reveal(event.error instanceof SyntaxError ? 'old-browser' : 'not-loaded');
  });
  document.head.appendChild(script);
})();
