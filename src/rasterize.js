// Turns an exported SVG into a PNG, for src/ui/frame/share/files.rs.
(function () {
  /** The least width in pixels, which fills a slide. */
  const WIDTH = 2400;

  /** An SVG drawn as an image can fetch nothing, so the page's fonts go inside it. */
  async function fontFaces() {
    const rules = [...document.styleSheets].flatMap((sheet) => (sheet.href ? [] : [...sheet.cssRules]));
    const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule).map((rule) => rule.cssText);
    const inlined = faces.map(async (face) => {
      const address = /url\("?([^")]+)/.exec(face)?.[1] ?? '';
      if (address.startsWith('data:')) return face;
      const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
      const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
      return face.replace(address, `data:font/woff2;base64,${btoa(binary)}`);
    });
    return (await Promise.all(inlined.map((face) => face.catch(() => '')))).join('');
  }

  /** @param {string} svg */
  async function rasterize(svg) {
    const styled = svg.replace('</title>', `</title><style>${await fontFaces()}</style>`);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(styled)}`;
    await image.decode();
    // A very tall figure would pass the size that a phone allows a canvas.
    const scale = Math.min(Math.ceil(WIDTH / image.width), Math.sqrt(16e6 / (image.width * image.height)));
    const canvas = document.createElement('canvas');
    canvas.width = image.width * scale;
    canvas.height = image.height * scale;
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(new Error('No PNG')))));
  }

  Object.assign(window, { rasterize });
})();
