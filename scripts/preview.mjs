// Serves a built site to this computer: node scripts/preview.mjs SITE PORT
import { serve } from './serve.mjs';

const [folder, port] = process.argv.slice(2);
try {
  await serve(folder, { base: '/', port: Number(port) });
  console.log(`The app is at http://localhost:${port}. Press Ctrl+C to stop.`);
} catch (error) {
  console.error(`${error}\nFor another port, run: make serve PORT=${Number(port) + 1}`);
  process.exitCode = 1;
}
