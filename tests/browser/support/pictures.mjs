// Sets an exported picture against a screenshot of the stage.
import { PNG } from 'pngjs';

/** An export leaves the controls out. */
export const WITHOUT_CONTROLS =
  '.stage :is(.unpictured, .button:not(.pictured), .chip, .choice, .copyable, .field, .toggle, [type=range]) { opacity: 0 }';

/** The paper that an export adds round the figure. */
const MARGIN = 16;
/** Patches this wide forgive a letter that stands a pixel off, but not a missing mark. */
const PATCH = 8;
const TOLERANCE = 36;
const INK = 12;
/** A screenshot starts at a whole pixel, and the stage need not. */
const SHIFTS = [0, -1, 1].flatMap((across) => [0, -1, 1].map((down) => [across, down]));

function meanColour({ data, width }, left, top, size) {
  const sums = [0, 0, 0];
  for (let y = top; y < top + size; y += 1) {
    for (let x = left; x < left + size; x += 1)
      sums.forEach((_, part) => (sums[part] += data[4 * (y * width + x) + part]));
  }
  return sums.map((sum) => sum / size ** 2);
}

const distance = (one, other) => Math.max(...one.map((part, index) => Math.abs(part - other[index])));

/** Of the patches that hold any ink in either picture, the share that differ. */
export function shareThatDiffers(screenshot, exported, exportedWidth) {
  const screen = PNG.sync.read(screenshot);
  const picture = PNG.sync.read(exported);
  const scale = picture.width / exportedWidth;
  const paper = meanColour(picture, 0, 0, 1);
  const inPicture = (at) => Math.round((at + MARGIN) * scale);
  let inked = 0;
  let differing = 0;
  for (let top = 0; top + PATCH <= screen.height; top += PATCH) {
    for (let left = 0; left + PATCH <= screen.width; left += PATCH) {
      const seen = meanColour(screen, left, top, PATCH);
      const saved = ([across, down]) =>
        meanColour(picture, inPicture(left + across), inPicture(top + down), Math.round(PATCH * scale));
      inked += Math.max(distance(seen, paper), distance(saved([0, 0]), paper)) > INK;
      differing += SHIFTS.every((shift) => distance(seen, saved(shift)) > TOLERANCE);
    }
  }
  return differing / inked;
}
