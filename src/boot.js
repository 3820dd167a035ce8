// Starts the app, or says why it cannot. index.html holds a message for each value of `data-boot`.
(function () {
  const root = document.documentElement;
  const asked = /[?&]lang=(en|ru)/i.exec(location.hash);
  root.lang = /^ru/i.test(asked ? asked[1] : navigator.language) ? 'ru' : 'en';

  if (typeof WebAssembly !== 'object') {
    root.dataset.boot = 'unsupported';
    return;
  }

  // The build's hash keeps a cached file from meeting a newer page.
  const version = '?v=' + root.dataset.build;

  /**
   * Compiles the page or one of its parts, from inside the single file or from beside the page.
   * @param {string} name
   */
  async function compileModule(name) {
    const embedded = document.getElementById(name);
    if (embedded) {
      const text = atob(embedded.textContent ?? '');
      const bytes = new Uint8Array(text.length);
      for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
      return WebAssembly.compile(bytes);
    }
    const response = await fetch(name + version);
    const canStream = response.headers.get('content-type') === 'application/wasm';
    return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  }

  /** @param {Promise<{ default: (options: object) => Promise<unknown> }>} glue wasm-bindgen's script */
  function startApp(glue) {
    Promise.all([glue, compileModule('suckerbet_bg.wasm')])
      .then(([script, module]) => script.default({ module_or_path: module }))
      .catch(() => {
        if (root.dataset.boot === 'loading') root.dataset.boot = 'failed';
      });
  }

  Object.assign(window, { compileModule, startApp });
  // The single file calls `startApp` from its last line.
  if (root.hasAttribute('data-single-file')) return;

  if (window.origin === 'null' || location.protocol === 'file:') {
    // From disk or in a sandboxed frame the page may not fetch its own files, so the copy that
    // needs none takes over.
    location.replace('suckerbet.html' + location.hash);
  } else {
    startApp(import(new URL('suckerbet.js' + version, location.href).href));
  }
})();
