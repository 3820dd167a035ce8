// Starts the app, or says why it cannot. index.html holds a message for each value of `data-boot`.
(function () {
  const root = document.documentElement;
  const asked = /[?&]lang=(en|ru)/i.exec(location.hash);
  root.lang = /^ru/i.test(asked ? asked[1] : navigator.language) ? 'ru' : 'en';

  if (typeof WebAssembly !== 'object') {
    root.dataset.boot = 'unsupported';
    return;
  }
  if (root.hasAttribute('data-single-file')) return;

  // From disk or in a sandboxed frame the page may not fetch its own files, so the copy that
  // needs none takes over.
  if (window.origin === 'null' || location.protocol === 'file:') {
    location.replace('suckerbet.html' + location.hash);
    return;
  }

  const version = '?v=' + root.dataset.build;
  const compiled = fetch('suckerbet_bg.wasm' + version).then(async (response) =>
    response.headers.get('content-type') === 'application/wasm'
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );
  Promise.all([import(new URL('suckerbet.js' + version, location.href).href), compiled])
    .then(([glue, module]) => glue.default({ module_or_path: module }))
    .catch(() => {
      if (root.dataset.boot === 'loading') root.dataset.boot = 'failed';
    });
})();
