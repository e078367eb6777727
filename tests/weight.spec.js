// Bytes don't vary from run to run, so a page that outgrows its budget fails here.

import { expect, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";
import { BUDGETS, coldLoad, kilobytes } from "./support/weights.js";

test("each page's cold load keeps to its budget, and has one bundle", async ({ browser }) => {
  const site = await serve({ gzip: true });
  for (const [address, { budget }] of Object.entries(BUDGETS)) {
    const files = await coldLoad(browser, site.url + address);
    expect.soft(kilobytes(files.values()), address).toBeLessThanOrEqual(budget);
    expect.soft([...files.keys()].filter((name) => name.includes(".wasm")), address).toHaveLength(1);
  }
  site.close();
});
