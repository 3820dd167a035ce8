// The whole app in one page. The build writes it, and so does the service worker when there is no
// network, which spares every reader from saving the site twice.

/**
 * @param {string} page the site's index.html
 * @param {(address: string) => Promise<Response>} open gives a file of the site
 */
export async function singleFile(page, open) {
  /** @type {{ files: Record<string, string> }} */
  const { files } = JSON.parse(/id="manifest">(.*?)<\/script>/.exec(page)?.[1] ?? '');
  let whole = page.replace('<html ', '<html data-single-file ');
  // A relay marks the page that it serves, but a file on a disk has no relay beside it.
  whole = whole.replace('<meta name="relay" content="./">', '');
  let inside = '';
  for (const [name, address] of Object.entries(files)) {
    if (name.endsWith('.woff2')) {
      whole = whole.replaceAll(`url(${address})`, `url(data:font/woff2;base64,${await base64(await open(address))})`);
    } else if (/\.(css|wasm)$/.test(name)) {
      const gzipped = new Response((await open(address)).body?.pipeThrough(new CompressionStream('gzip')));
      inside += `<script type="application/octet-stream" id="${name}">${await base64(gzipped)}</script>\n`;
    }
  }
  inside += `<script type="text/plain" id="fonts-license">${await (await open('fonts-license.txt')).text()}</script>\n`;
  const end = whole.lastIndexOf('</body>');
  return whole.slice(0, end) + inside + whole.slice(end);
}

/** @param {Response} file */
async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
