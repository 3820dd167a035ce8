// Finds the app's files, and starts it or says why it cannot. index.html holds a message for each
// value of `data-boot`.
(function () {
  /** Milliseconds without a byte, after which a download counts as failed. */
  const PATIENCE = 15000;
  const FIRST_MODULE = 'suckerbet_bg.wasm';

  const root = document.documentElement;
  const isSingleFile = root.hasAttribute('data-single-file');
  /** From disk or in a sandboxed frame, the page may not fetch its own files. */
  const needsSingleFile = !isSingleFile && (window.origin === 'null' || location.protocol === 'file:');
  /** @type {import('../scripts/site/assemble.mjs').Manifest | null} A debug build has none. */
  const manifest = JSON.parse(document.getElementById('manifest')?.textContent ?? 'null');
  /** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} Downloads begun before they were asked for. */
  const headStarts = new Map();
  /** @type {Set<AbortController>} */
  const underWay = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let silence;

  /**
   * The bytes of a file, by its plain name, from inside the single file or from beside the page.
   * @param {string} name
   */
  async function fetchFile(name) {
    const embedded = document.getElementById(name);
    if (embedded) return decode(embedded.textContent ?? '');
    const headStart = headStarts.get(name);
    headStarts.delete(name);
    return headStart ?? download(name);
  }

  /** @param {string} base64 of a gzipped file */
  async function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
    return bytesOf(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip')));
  }

  /** @param {ReadableStream | undefined} stream */
  async function bytesOf(stream) {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  /** Downloads may queue behind each other, so they are given up only when all have fallen silent. */
  function expectMoreBytes() {
    clearTimeout(silence);
    silence = setTimeout(() => underWay.forEach((request) => request.abort()), PATIENCE);
  }

  /** @param {string} name */
  async function download(name) {
    const request = new AbortController();
    underWay.add(request);
    expectMoreBytes();
    try {
      const response = await fetch(manifest?.files[name] ?? name, { signal: request.signal });
      // Some hosts answer every unknown name with the front page.
      if (!response.ok || !response.body || response.headers.get('content-type')?.includes('html')) {
        await moveToNewerBuild(request.signal);
        throw new Error(`${name} is not on the server`);
      }
      const watch = new TransformStream({
        transform(chunk, onward) {
          expectMoreBytes();
          onward.enqueue(chunk);
        },
      });
      return await bytesOf(response.body.pipeThrough(watch));
    } finally {
      underWay.delete(request);
    }
  }

  /**
   * A deploy removes this build's files. If the reader is waiting for one, the new build takes over
   * at the same link. A fetch made ahead of need never interrupts them.
   * @param {AbortSignal} signal
   */
  async function moveToNewerBuild(signal) {
    const isWaiting = root.dataset.boot === 'loading' || document.querySelector('[aria-busy=true]');
    if (!manifest || !isWaiting) return;
    const page = await (await fetch(location.href, { cache: 'reload', signal })).text();
    const served = /"build":"(\w+)"/.exec(page)?.[1];
    if (served && served !== manifest.build) location.reload();
  }

  /** The first module, and beside it the parts that the linked scene will ask for. */
  function beginDownloads() {
    const scene = /^#\/?([\w/]*\w)/.exec(location.hash)?.[1] ?? '';
    const part = manifest?.scenes[scene];
    for (const name of [FIRST_MODULE, ...((part && manifest?.parts[part]) || [])]) {
      const bytes = download(name);
      bytes.catch(() => {});
      headStarts.set(name, bytes);
    }
  }

  /** The fonts of every screen arrive while the module starts, without having slowed it down. */
  function fetchCommonFonts() {
    const sample = root.lang === 'ru' ? 'aя' : 'a';
    for (const font of ['1em Bet Serif', 'bold 1em Bet Serif', '1em Bet Sans']) {
      document.fonts.load(font, sample).catch(() => {});
    }
  }

  /** Saves the whole site for use offline, once the first scene no longer needs the network. */
  function keepOffline() {
    const isEmbedded = window.parent !== window || /[?&]mode=embed/.test(location.hash);
    if (!manifest || isSingleFile || isEmbedded) return;
    const link = Object.assign(document.createElement('link'), { rel: 'manifest' });
    link.href = manifest.files['app.webmanifest'];
    document.head.append(link);
    // Absent without HTTPS, and refused in some private windows. The app then works online only.
    navigator.serviceWorker?.register('service-worker.js').catch(() => {});
  }

  /** @param {(options: object) => Promise<unknown>} start wasm-bindgen's default export */
  async function startApp(start) {
    if (root.dataset.boot !== 'loading' || needsSingleFile) return;
    try {
      const bytes = await fetchFile(FIRST_MODULE);
      fetchCommonFonts();
      await start({ module_or_path: bytes });
      await Promise.allSettled(headStarts.values());
      setTimeout(keepOffline, 1000);
    } catch (error) {
      console.error(error);
      if (root.dataset.boot === 'loading') root.dataset.boot = 'failed';
    }
  }

  /** Only the bare address is sure to open on the screen that index.html holds. */
  function showFirstScreen() {
    const isBare = /^#?\/?(\?((lang|theme)=\w+&?)*)?$/.test(location.hash);
    const template = document.querySelector('template');
    if (isBare && template) template.replaceWith(template.content);
  }

  if (typeof WebAssembly !== 'object') {
    root.dataset.boot = 'unsupported';
  } else if (needsSingleFile) {
    location.replace('suckerbet.html' + location.hash);
  } else if (!isSingleFile) {
    beginDownloads();
  }

  const theme = /[?&]theme=(light|dark)/.exec(location.hash);
  if (theme) root.dataset.theme = theme[1];
  const asked = /[?&]lang=(en|ru)/i.exec(location.hash);
  root.lang = /^ru/i.test(asked ? asked[1] : navigator.language) ? 'ru' : 'en';
  root.toggleAttribute('data-old-browser', !CSS.supports('selector(:has(a))'));
  Object.assign(window, { fetchFile, showFirstScreen, startApp });
})();
