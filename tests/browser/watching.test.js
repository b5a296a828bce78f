import assert from "node:assert/strict";
import test from "node:test";
import { expectText, look, workshop } from "./table.js";

async function watch(t, game, ...flags) {
  const shop = workshop(t, "");
  shop.run("run", game, "--games", "4", "--no-report", "--out", "o", ...flags);
  const events = shop.run("replay", "o", "v1m1g1", "--json").trim().split("\n").map(JSON.parse);
  const page = await shop.open(["replay", "o", "v1m1g1", "--web"]);
  await page.getByRole("button", { name: "Pause" }).click();
  const slide = (share) =>
    page.getByLabel("Time").evaluate((slider, to) => {
      slider.value = slider.max * to;
      slider.dispatchEvent(new Event("input"));
    }, share);
  await slide(0);
  await expectText(page, "output", /^0.00 of/);
  return { page, slide, end: events.at(-1) };
}

for (const [game, openCards, count] of [
  ["uno", ":is(.fan, .hand) [role=img]", 14],
  ["war", ".strip span", 52],
  ["heart_attack", ".strip span", 52],
  ["video_poker", ".strip span", 25],
]) {
  test(`${game} is shown with all cards open, and ends as the stored game does`, async (t) => {
    const { page, slide, end } = await watch(t, game);
    await page.waitForFunction(([all, n]) => document.querySelectorAll(all).length === n, [openCards, count]);
    await slide(0.3);
    await page.waitForTimeout(200);
    await look(page, `watch-${game}`);
    await slide(1);
    await expectText(page, ".result", /win/);
    const scores = await page.locator(".result .scores b").allTextContents();
    assert.deepEqual(
      scores.map(Number),
      end.seats.map((seat) => seat.score),
    );
  });
}

test("step goes one event either way, and play runs to the end at the chosen speed", async (t) => {
  const { page } = await watch(t, "uno");
  await page.keyboard.press("ArrowRight");
  await expectText(page, "output", /^2.00 of/);
  await page.keyboard.press("ArrowLeft");
  await expectText(page, "output", /^0.00 of/);
  await page.getByLabel("Speed").selectOption("64");
  await page.keyboard.press("Space");
  await page.locator(".result").waitFor();
  await page.getByRole("button", { name: "Play" }).waitFor();
});
