/** @typedef {Record<string, number>} Figures One run's measurements, by column heading. */

/** @param {ArrayLike<number>} values @param {number} share */
export function quantile(values, share) {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];
}

/** @param {Figures[]} runs @returns {Figures} */
function medians(runs) {
  const column = (/** @type {string} */ heading) => runs.map((run) => run[heading]);
  return Object.fromEntries(Object.keys(runs[0]).map((heading) => [heading, quantile(column(heading), 0.5)]));
}

/**
 * Runs the trials in turn, over and over, so that a slow minute costs them all alike. Run 0 only warms up.
 * @param {number} runs
 * @param {[string, (run: number) => Promise<Figures>][]} trials
 * @returns {Promise<[string, Figures][]>} each trial's medians
 */
export async function interleave(runs, trials) {
  const kept = trials.map(() => /** @type {Figures[]} */ ([]));
  for (let run = 0; run <= runs; run++) {
    for (const [index, [name, trial]] of trials.entries()) {
      const figures = await trial(run);
      console.error(`  ${run || "warm-up"}, ${name}: ${Object.values(figures).map(format).join(" | ")}`);
      if (run > 0) kept[index].push(figures);
    }
  }
  return trials.map(([name], index) => [name, medians(kept[index])]);
}

/** @param {() => Promise<unknown>} work @returns {Promise<number>} milliseconds */
export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** @param {number} value */
export function format(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Prints Markdown. @param {string} title @param {[string, Figures][]} rows */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0][1]);
  console.log(`\n## ${title}\n\n| | ${headings.join(" | ")} |\n|---|${"--:|".repeat(headings.length)}`);
  for (const [name, figures] of rows) {
    console.log(`| ${name} | ${Object.values(figures).map(format).join(" | ")} |`);
  }
}
