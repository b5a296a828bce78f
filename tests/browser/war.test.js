import assert from "node:assert/strict";
import test from "node:test";
import { expectText, look, playOut, press, workshop } from "./table.js";

test("a turn waits for Flip, and a tie asks whether to fight", async (t) => {
  const page = await workshop(
    t,
    `{game: war, agents: [pickup], rules: {flip_time: 20ms, concede: on, face_down: 3,
      starting_hands: [[KH, 7S, 2S, 3S, 4S, QD, 9C], [5C, 7D, 2D, 3D, 4D, 8H, 6C]]}}`,
  ).open();
  await press(page, "Space");
  await expectText(page, ".status", "You take the pot (2 cards)");
  await page.waitForTimeout(200);
  assert.equal(await page.locator(".laid .card").count(), 2);
  await press(page, "Space");
  await page.getByRole("button", { name: "Fight" }).click();
  await expectText(page, ".status", "You take the pot (10 cards)");
  assert.equal(await page.locator(".laid .back").count(), 6);
  await look(page, "war");
});

test("the controls are in view at a full table", async (t) => {
  const page = await workshop(t, "").open(["play", "war", "--seed", "1", "--set", "seats=8"]);
  await press(page, "Space");
  await expectText(page, ".status", /takes? the pot/);
  await look(page, "war-full");
});

test("a whole game plays on its own, and the next one waits for Flip", async (t) => {
  const page = await workshop(t, "").open(["play", "war", "--seed", "1", "--set", "rules.face_down=9"]);
  await page.getByLabel("Speed").selectOption("64");
  await page.getByRole("button", { name: "Auto" }).click();
  await playOut(page, []);
  await expectText(page, ".scores .won", "52");
  await look(page, "war-end");
  await press(page, "N");
  await expectText(page, ".status", "The higher card takes the pot");
  await page.waitForTimeout(500);
  assert.equal(await page.locator(".story li").count(), 0);
  await expectText(page, ".controls", "Auto");
});

test("a tie that is lost for want of cards has its reason on the table", async (t) => {
  const page = await workshop(
    t,
    "{game: war, agents: [pickup], rules: {flip_time: 20ms, face_down: 3, starting_hands: [[7S, 2S], [7D, 2D, 3D, 4D, 8H]]}}",
  ).open();
  await press(page, "Space");
  await expectText(page, ".status", "pickup takes the pot (2 cards)You have too few cards for the war.");
  await look(page, "war-short");
});
