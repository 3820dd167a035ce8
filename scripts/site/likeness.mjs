// Generic code compiles to many functions that are nearly alike, but gzip finds a repeat only within
// 32 kB. Side by side they weigh about 6% less. The constants were found by trial.

/** Functions are compared by the runs of this many bytes that they share. */
const RUN_BYTES = 6;
const WINDOW_BYTES = 28_000;
/** Keeps the shortest functions, which are like anything, from always coming first. */
const HANDICAP = 60;

/** @typedef {{ holders: number[], timesInWindow: number }} Run */

/**
 * The functions' places, each followed by the one that is most like those just before it.
 * @param {Buffer[]} bodies
 */
export function byLikeness(bodies) {
  const runs = runsOf(bodies);
  /** How much of each function is in the window. A rare run counts for more. */
  const shared = new Float64Array(bodies.length);
  /** @type {(place: number, change: 1 | -1) => void} */
  const changeWindow = (place, change) => {
    for (const run of runs[place]) {
      const wasInWindow = run.timesInWindow > 0;
      run.timesInWindow += change;
      if (wasInWindow && run.timesInWindow > 0) continue;
      const worth = change / Math.cbrt(run.holders.length);
      for (const holder of run.holders) shared[holder] += worth;
    }
  };
  const likeness = (/** @type {number} */ place) => shared[place] / (runs[place].length + HANDICAP);

  const left = [...bodies.keys()];
  const order = [];
  for (let oldest = 0, bytes = 0; left.length > 0;) {
    const next = left.reduce((best, place) => (likeness(place) > likeness(best) ? place : best));
    order.push(...left.splice(left.indexOf(next), 1));
    changeWindow(next, 1);
    for (bytes += bodies[next].length; bytes > WINDOW_BYTES && order[oldest] !== next; oldest += 1) {
      bytes -= bodies[order[oldest]].length;
      changeWindow(order[oldest], -1);
    }
  }
  return order;
}

/** Each function's distinct runs. Functions that share a run share its object. @param {Buffer[]} bodies */
function runsOf(bodies) {
  /** @type {Map<string, Run>} */
  const known = new Map();
  return bodies.map((body, place) => {
    const text = body.toString('latin1');
    const own = new Set(Array.from(text.slice(RUN_BYTES - 1), (_, at) => text.slice(at, at + RUN_BYTES)));
    return [...own].map((bytes) => {
      const run = known.get(bytes) ?? { holders: [], timesInWindow: 0 };
      known.set(bytes, run);
      run.holders.push(place);
      return run;
    });
  });
}
