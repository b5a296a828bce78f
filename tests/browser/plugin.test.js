import assert from "node:assert/strict";
import test from "node:test";
import { expectText, look, playOut, workshop } from "./table.js";

test("a plugin's game shows its view, and a button for each action", async (t) => {
  const shop = workshop(
    t,
    `{plugins: ['${process.env.KUHN_PLUGIN}'], game: kuhn, agents: [equilibrium], games: 2}`,
  );
  const page = await shop.open();
  assert.deepEqual(await page.locator(".view dt").allTextContents(), ["Seat", "Card", "Facing bet"]);
  assert.deepEqual(await page.locator(".actions button").allTextContents(), ["check1", "bet2"]);
  await look(page, "plugin");
  await playOut(page, [".actions button"]);
  await expectText(page, ".story", "You check");

  shop.run("run", "t.yaml", "--no-report");
  const watched = await shop.open(["replay", "results/t", "v1m1g1", "--web"]);
  assert.equal(await watched.locator(".view .card").count(), 2);
});
