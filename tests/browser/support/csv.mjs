// Sets a scene's CSV against the named results on its screen.
import { expect } from '@playwright/test';

/** Where a table holds only some of its scene's results, their names. */
const TABULATED = {
  'penney/graph': /^reply:/,
  'penney/proof': /^(lead|win):/,
  'penney/simulate': /^(games|wins?:)/,
  'penney/race': /^(win|wait):/,
  'penney/wait': /^seen/,
  'penney/count': /^(win:|tie)/,
  'monty/bayes': /^car:/,
  'monty/unknown': /^host:/,
  'monty/offers': /^win/,
  'bridge/layouts': /^layout:/,
  'bridge/lines': /^line:/,
};

const numberOf = (text) => text.split(/[/⁄]/).reduce((above, below) => above / below) * 1;
const sum = (cells) => cells.reduce((total, cell) => total + numberOf(cell), 0);
const endsOnScore = (rows, _, shown) => rows.at(-1).forEach((count) => expect(shown).toContain(count));

/** Tables from which the results follow. Each check gets the rows under the heading. */
const DERIVED = {
  'penney/play': endsOnScore,
  'monty/play': endsOnScore,
  'penney/shifts': (rows, { correlation, k }) => {
    expect(rows.map((row) => row[2]).join('')).toBe(correlation);
    expect(sum(rows.map((row) => row[3]))).toBeCloseTo(numberOf(k), 9);
  },
  'penney/reply': (rows, { opening }) => expect(rows.flat()).toContain(opening.replaceAll(',', ' ')),
  'bridge/solve': (rows, { chance }) =>
    expect(sum(rows.filter((row) => row[9] === '1').map((row) => row[7]))).toBeCloseTo(numberOf(chance), 9),
  practice: (rows, { exercises }) => expect(rows).toHaveLength(Number(exercises)),
};

export function rowsOf(csv) {
  const cells = (line) => [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map((it) => it[1] ?? it[2]);
  return csv.trim().split('\r\n').map(cells);
}

export function expectResultsIn(scene, [heading, ...rows], results, shown) {
  for (const row of rows) expect(row).toHaveLength(heading.length);
  if (DERIVED[scene]) return DERIVED[scene](rows, results, shown);
  const tabulated = Object.entries(results).filter(([name]) => (TABULATED[scene] ?? /./).test(name));
  expect(tabulated).not.toEqual([]);
  for (const [name, value] of tabulated) {
    // A name such as `cell:HH:HT` also says in which row its value stands.
    const labels = name.split(':').filter((part) => /^[HT]{2,}$|^[KJx]+$/.test(part));
    const isValue = (cell) => cell === value || Math.abs(numberOf(cell) - numberOf(value)) < 1e-12;
    const holds = (row) => labels.every((label) => row.includes(label)) && row.some(isValue);
    expect(rows.some(holds), `${name} = ${value}`).toBe(true);
  }
}
