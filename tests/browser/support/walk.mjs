// A walk through scenes that runs inside the page, so that any browser's driver can send it.

/** The native test `a_seed_keeps_its_counts` holds the same figures. */
export const JOB = { link: 'penney/simulate?words=HHT,THH&games=1200000&seed=1969&step=last', wins: '300177' };

/** Follows each link, waits for its scene to settle, and tells what it showed. */
export async function walk(links) {
  const faults = [];
  const results = {};
  const listening = new AbortController();
  addEventListener('error', (event) => faults.push(event.message), listening);
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)), listening);

  const pause = () => new Promise((done) => setTimeout(done, 30));
  for (const link of links) {
    const settled = `[data-scene="${link.split('?')[0]}"]:not([aria-busy=true])`;
    const deadline = Date.now() + 30_000;
    location.hash = `#/${link}`;
    await pause();
    do await pause();
    while (!document.querySelector(settled) && Date.now() < deadline);

    if (!document.querySelector(settled)) faults.push(`${link} did not settle`);
    for (const alert of document.querySelectorAll('[role=alert]')) {
      if (alert.getClientRects().length && alert.innerText.trim()) faults.push(`${link} says: ${alert.innerText}`);
    }
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) faults.push(`${link} is ${root.scrollWidth}px wide`);
    const named = [...document.querySelectorAll('[data-name][value]')];
    results[link] = Object.fromEntries(named.map((element) => [element.dataset.name, element.getAttribute('value')]));
    if (faults.length) break;
  }
  listening.abort();
  return { faults, results };
}
