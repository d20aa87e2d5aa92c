// Shows a plain message, instead of a blank page, where the client cannot start. Written in ES5 for that reason.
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

  // The handshake takes place while the modules load.
  Object.assign(window, { earlySocket: new WebSocket(new URL('ws', document.baseURI).href.replace('http', 'ws')) });

  var script = document.createElement('script');
  script.type = 'module';
  script.src = 'assets/main.js';
  script.onerror = function () {
    reveal('not-loaded');
  };
  window.addEventListener('error', function (event) {
    reveal(event.error instanceof SyntaxError ? 'old-browser' : 'not-loaded');
  });
  document.head.appendChild(script);
})();
