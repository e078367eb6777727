// What the benchmarks share.

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** A new phone-sized page, with an empty cache and a quarter of the CPU. */
export async function slowPhone(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  // A new window starts processes of its own, which would compete with the page.
  await page.waitForTimeout(1500);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, devtools };
}

/** Prints a figure beside what it must reach and what it aims for. */
export function report(name, text, figure, [must, aim]) {
  const standing = figure <= aim ? "aim met" : figure <= must ? "target met" : "TARGET MISSED";
  console.log(`${name}: ${text} (must ${must}, aim ${aim}: ${standing})`);
}
