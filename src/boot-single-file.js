// Follows wasm-bindgen's glue in suckerbet.html, and starts the app from the module in the page.
/* global __wbg_init */
if (document.documentElement.dataset.boot === 'loading') {
  const text = atob(document.getElementById('suckerbet_bg.wasm')?.textContent ?? '');
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  // @ts-expect-error The glue above declares it.
  __wbg_init({ module_or_path: bytes }).catch(() => {
    if (document.documentElement.dataset.boot === 'loading') document.documentElement.dataset.boot = 'failed';
  });
}
