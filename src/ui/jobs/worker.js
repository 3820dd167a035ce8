// Runs jobs off the page's thread. This is a classic script started from a Blob, the one kind of
// worker that also runs from a file and in a sandboxed frame.
//
// The page sends the module's bytes first, then one request at a time, or null to cancel it.
// The module and each request get exactly one reply: bytes, or null for a cancelled job. A failure
// is thrown, and reaches the page as an error event. Before its reply, a long job may send numbers:
// how much of it is done.
'use strict';

/**
 * The exports of src/bin/runner.
 * @typedef {object} Jobs
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => void} start
 * @property {() => number} advance
 * @property {() => number} progress
 * @property {() => number} answer
 * @property {() => void} cancel
 */

/** How long to work before looking for a cancellation, in milliseconds. */
const TURN = 10;

/** How long to work between reports of progress, in milliseconds. */
const REPORT_EVERY = 100;

/** @type {Jobs} */
let jobs;
let running = false;
let nextReport = 0;

// A message to oneself yields to the event loop without a timer's delay.
const turns = new MessageChannel();
turns.port1.onmessage = work;

self.onmessage = (/** @type {MessageEvent<Uint8Array<ArrayBuffer> | null>} */ { data }) => {
  if (!data) running = false;
  else if (jobs) start(data);
  else load(data);
};

/** @param {BufferSource} bytes */
function load(bytes) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  jobs = /** @type {Jobs} */ (exports);
  self.postMessage(new Uint8Array());
}

/** @param {Uint8Array} request */
function start(request) {
  // Reserving may grow the memory, which replaces its buffer.
  const address = jobs.reserve(request.length);
  new Uint8Array(jobs.memory.buffer).set(request, address);
  jobs.start();
  running = true;
  nextReport = performance.now() + REPORT_EVERY;
  work();
}

function work() {
  if (!running) {
    jobs.cancel();
    self.postMessage(null);
    return;
  }
  const deadline = performance.now() + TURN;
  do {
    const length = jobs.advance();
    if (length >= 0) {
      self.postMessage(new Uint8Array(jobs.memory.buffer, jobs.answer(), length).slice());
      return;
    }
  } while (performance.now() < deadline);
  if (deadline >= nextReport) report();
  turns.port2.postMessage(null);
}

function report() {
  const share = jobs.progress();
  if (share >= 0) self.postMessage(share);
  nextReport = performance.now() + REPORT_EVERY;
}
