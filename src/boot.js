// Finds the app's files, and starts it or says why it cannot. index.html holds a message for each
// value of `data-boot`.
(function () {
  /** Milliseconds without a byte, after which a download counts as failed. */
  const PATIENCE = 15000;
  const FIRST_MODULE = 'suckerbet_bg.wasm';
  /** The first is for a browser that asks for none of them. */
  const LANGUAGES = ['en', 'ru'];
  const THEMES = ['light', 'dark'];

  const root = document.documentElement;
  const isSingleFile = root.hasAttribute('data-single-file');
  /** From disk or in a sandboxed frame, the page may not fetch its own files. */
  const needsSingleFile = !isSingleFile && (window.origin === 'null' || location.protocol === 'file:');
  /** @type {import('../scripts/site/assemble.mjs').Manifest | null} A debug build has none. */
  const manifest = JSON.parse(document.getElementById('manifest')?.textContent ?? 'null');
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let firstModule;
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
    const headStart = headStarts.get(name);
    headStarts.delete(name);
    return headStart ?? load(name, bytesOf);
  }

  /**
   * @template Result
   * @param {string} name
   * @param {(stream?: ReadableStream) => Promise<Result>} read
   */
  async function load(name, read) {
    const embedded = document.getElementById(name);
    if (embedded) return read(decode(embedded.textContent ?? ''));
    const request = new AbortController();
    const { signal } = request;
    underWay.add(request);
    expectMoreBytes();
    try {
      // A host may have let the browser keep a damaged copy for ever, so the second try replaces it.
      const attempt = (/** @type {RequestCache} */ cache) => download(name, { cache, signal }).then(read);
      return await attempt('default').catch(() => attempt('reload'));
    } catch (error) {
      await moveToNewerBuild(signal);
      throw error;
    } finally {
      underWay.delete(request);
    }
  }

  /** @param {string} base64 of a gzipped file */
  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
    return new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  }

  /** @param {ReadableStream} [stream] */
  async function bytesOf(stream) {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  /** Compiles while the bytes arrive, whatever type the host gave them. @param {ReadableStream} [stream] */
  function moduleOf(stream) {
    return WebAssembly.compileStreaming(new Response(stream, { headers: { 'content-type': 'application/wasm' } }));
  }

  /** Downloads may queue behind each other, so they are given up only when all have fallen silent. */
  function expectMoreBytes() {
    clearTimeout(silence);
    silence = setTimeout(() => underWay.forEach((request) => request.abort()), PATIENCE);
  }

  /** @param {string} name @param {RequestInit} options */
  async function download(name, options) {
    const response = await fetch(manifest?.files[name] ?? name, options);
    // Some hosts answer every unknown name with the front page.
    if (!response.ok || response.headers.get('content-type')?.includes('html')) {
      throw new Error(`${name} is not on the server`);
    }
    let missing = manifest?.sizes[name] ?? 0;
    const watch = new TransformStream({
      transform(chunk, onward) {
        expectMoreBytes();
        missing -= chunk.length;
        onward.enqueue(chunk);
      },
      flush() {
        if (missing > 0) throw new Error(`${name} is cut short`);
      },
    });
    return response.body?.pipeThrough(watch);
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

  /** @param {string} [part] */
  function filesOf(part) {
    return (part && manifest?.parts[part]) || [];
  }

  /** The first module, and beside it the parts that the linked scene will ask for. */
  function beginDownloads() {
    const scene = /^#\/?([\w/]*\w)/.exec(location.hash)?.[1] ?? '';
    firstModule = load(FIRST_MODULE, moduleOf);
    for (const name of filesOf(manifest?.scenes[scene])) headStarts.set(name, load(name, bytesOf));
    // A failure is reported by whoever asks for the file.
    Promise.allSettled([firstModule, ...headStarts.values()]);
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
    for (const [rel, name] of Object.entries({ manifest: 'app.webmanifest', 'apple-touch-icon': 'icon.png' })) {
      document.head.append(Object.assign(document.createElement('link'), { rel, href: manifest.files[name] }));
    }
    // Absent without HTTPS, and refused in some private windows. The app then works online only.
    navigator.serviceWorker?.register('service-worker.js').catch(() => {});
  }

  /** @param {(options: object) => Promise<unknown>} start wasm-bindgen's default export */
  async function startApp(start) {
    if (root.dataset.boot !== 'loading' || needsSingleFile) return;
    try {
      const module = await (firstModule ?? load(FIRST_MODULE, moduleOf));
      fetchCommonFonts();
      await start({ module_or_path: module });
      await Promise.allSettled(headStarts.values());
      setTimeout(keepOffline, 1000);
    } catch (error) {
      console.error(error);
      if (root.dataset.boot === 'loading') root.dataset.boot = 'failed';
    }
  }

  /** Only the bare address is sure to open on the screen that index.html holds. */
  function showFirstScreen() {
    // The scripts are allowed, but the styles may not be.
    if (!document.querySelector('style')?.sheet) root.dataset.boot = 'blocked';
    const isBare = /^#?\/?(\?((lang|theme)=\w+&?)*)?$/.test(location.hash);
    const template = document.querySelector('template');
    if (isBare && template && root.dataset.boot === 'loading') template.replaceWith(template.content);
  }

  /** Where the page stands before anything is fetched. */
  function firstState() {
    if (typeof WebAssembly !== 'object') return 'unsupported';
    try {
      // The empty module, which only a policy would refuse.
      new WebAssembly.Module(new TextEncoder().encode('\0asm\x01\0\0\0'));
      return 'loading';
    } catch {
      return 'blocked';
    }
  }

  /** What the link says of a setting, and then what the reader chose before. @param {string} key */
  function wishes(key) {
    const linked = new RegExp(`.*[?&;]${key}=([a-z]*)`, 'i').exec(location.hash)?.[1].toLowerCase();
    try {
      return [linked, localStorage.getItem(`suckerbet-${key}`)];
    } catch {
      return [linked];
    }
  }

  /** The same choices as the app will make, so that the first screen does not change under the reader. */
  function applySettings() {
    const theme = wishes('theme').find((wish) => wish && THEMES.includes(wish));
    if (theme) root.dataset.theme = theme;
    const codes = [...wishes('lang'), ...navigator.languages].map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
    root.lang = codes.find((code) => code && LANGUAGES.includes(code)) ?? LANGUAGES[0];
  }

  root.dataset.boot = firstState();
  if (root.dataset.boot === 'loading' && needsSingleFile) location.replace('suckerbet.html' + location.hash);
  else if (root.dataset.boot === 'loading' && !isSingleFile) beginDownloads();
  applySettings();
  root.toggleAttribute('data-old-browser', !CSS.supports('selector(:has(a))'));

  document.addEventListener('securitypolicyviolation', ({ effectiveDirective, disposition, blockedURI }) => {
    const isOurs = effectiveDirective === 'connect-src' && blockedURI.startsWith(location.origin);
    if (isOurs && disposition === 'enforce' && root.dataset.boot) root.dataset.boot = 'blocked';
  });
  // A strict policy forbids `onclick` in the markup.
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest('.boot .boot-button')) location.reload();
    if (target.closest('.old-browser .boot-button')) root.removeAttribute('data-old-browser');
  });
  Object.assign(window, { fetchFile, filesOf, showFirstScreen, startApp });
})();
