// Starts the program in a folder of its own, and opens its page in a headless browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test as plainTest } from "node:test";
import playwright from "playwright-core";

export const PHONE = { width: 360, height: 667 };
const SIDEWAYS = { width: 667, height: 375 };
const DESKTOP = { width: 1280, height: 800 };

const LONGEST_GAME = 120_000; // In milliseconds.

const pathOf = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
const LAUNCHERS = {
  chromium: () =>
    playwright.chromium.launch({ executablePath: pathOf("chromium"), args: ["--disable-quic"] }),
  // Playwright's usual launcher needs its own build of Firefox. This one speaks WebDriver BiDi to the stock browser.
  firefox: () => playwright._bidiFirefox.launch({ executablePath: pathOf("firefox-esr") }),
};
const browsers = {};
after(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

/** A folder with the tournament t.yaml. Its `run` runs the program there, and `open` serves a page. */
export function workshop(test, tournament, program = process.env.CROUPIER) {
  const cwd = mkdtempSync(join(tmpdir(), "croupier-test-"));
  test.after(() => rmSync(cwd, { recursive: true }));
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  write("t.yaml", tournament);
  const run = (...words) => execFileSync(program, words, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });

  async function open(words = ["play", "t.yaml"], { browser = "chromium", ...options } = {}) {
    const server = spawn(program, words, { cwd, stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const address = String(greeting).match(/http:\S+/)[0];
    const page = await (
      await (browsers[browser] ??= LAUNCHERS[browser]())
    ).newPage({ viewport: DESKTOP, hasTouch: test.way === "touch", ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    page.on("console", (line) => /Content.Security|404/.test(line.text()) && faults.push(line.text()));
    test.after(async () => {
      faults.push(await page.locator("#trouble").textContent());
      await page.close();
      server.kill();
      assert.deepEqual(faults, [""]);
    });
    await page.goto(address);
    await page.locator("main, .lobby, #trouble:visible").waitFor();
    return Object.assign(page, { way: test.way, stopProgram: () => server.kill() && once(server, "exit") });
  }
  return { cwd, write, run, open };
}

/**
 * Checks that the page fits a desktop and a phone either way up: the table needs no scrolling, and its cards, seats
 * and buttons stay within their part of it, and no word of a button or of the status is cut off. With SCREENSHOTS set
 * to a folder, it saves each there.
 */
export async function look(page, name) {
  for (const [device, viewport] of Object.entries({ phone: PHONE, sideways: SIDEWAYS, desktop: DESKTOP })) {
    await page.setViewportSize(viewport);
    const strays = await page.evaluate(() => {
      scrollTo(0, 0);
      for (const animation of document.getAnimations()) animation.cancel();
      const felt = document.querySelector("main").getBoundingClientRect();
      const stage = document.querySelector(".stage").getBoundingClientRect();
      const leaves = (box, room) =>
        box.bottom > room.bottom + 4 || box.right > room.right + 4 || box.left < room.left - 4;
      const outside = [...document.querySelectorAll("main :is(.card, .plate, .button)")].filter((part) => {
        const box = part.getBoundingClientRect();
        const scrolls = part.closest(".view, .actions, .fan.open");
        return box.width > 0 && !scrolls && leaves(box, part.closest(".stage") ? stage : felt);
      });
      const cut = [...document.querySelectorAll("main :is(.label, .status, .status > *)")].filter(
        (part) =>
          getComputedStyle(part).overflowY !== "auto" &&
          (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 4),
      );
      const fits = document.documentElement.scrollWidth <= innerWidth && felt.bottom <= innerHeight;
      return [
        ...(fits ? [] : ["the table"]),
        ...[...outside, ...cut].map((part) => `${part.className}: ${part.textContent}`),
      ];
    });
    // In Firefox, a screenshot adds a style sheet, which the page's security policy would report.
    const folder = page.context().browser().browserType().name() === "chromium" && process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${device}.png`), caret: "initial" });
    assert.deepEqual(strays, [], `${name} does not fit on a ${device}`);
  }
}

/** Runs a test by mouse, by keyboard and by touch. `work`, `press` and `playOut` then use only that device. */
export function testEveryWay(name, body) {
  for (const way of ["mouse", "keyboard", "touch"])
    plainTest(`${name}, by ${way}`, (t) => body(Object.assign(t, { way })));
}

/** A press that comes sooner after the last one is taken for half of a double press. */
const pause = (page) => page.waitForTimeout(Math.max((page.lastWorked ?? Date.now()) + 550 - Date.now(), 0));

/** Presses Tab until the control has the focus. */
export async function tabTo(control) {
  for (let tabs = 0; !(await control.evaluate((one) => one === document.activeElement)); tabs++) {
    assert.ok(tabs < 100, `Tab does not reach ${control}`);
    await control.page().keyboard.press("Tab");
  }
}

/** Works a control once it is enabled. */
export async function work(control) {
  const page = control.page();
  await control.and(page.locator(":not(:disabled)")).waitFor();
  await pause(page);
  await workNow(control);
}

async function workNow(control) {
  const page = control.page();
  if (page.way === "keyboard") await tabTo(control).then(() => page.keyboard.press("Enter"));
  else await (page.way === "touch" ? control.tap() : control.click());
  page.lastWorked = Date.now();
}

/** Moves a slider to its upper end. */
export async function slideToEnd(slider) {
  const page = slider.page();
  const { width, height } = await slider.boundingBox();
  const position = { x: width - 1, y: height / 2 };
  if (page.way !== "keyboard")
    return page.way === "touch" ? slider.tap({ position }) : slider.click({ position });
  await tabTo(slider);
  await page.keyboard.press("End");
}

/** Holds the page's requests back while something matches `selector`, until the returned function is called. */
export async function holdReplies(page, selector = "body") {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/table", async (route) => {
    if (await page.locator(selector).count()) await held;
    await route.continue();
  });
  return release;
}

/** Waits until an element has text that matches. */
export function expectText(page, selector, pattern) {
  return page.locator(selector).filter({ hasText: pattern }).first().waitFor();
}

/** The accessible names of the cards that match. */
export function cardNames(page, selector) {
  return page.locator(`${selector} [role=img]`).evaluateAll((all) => all.map((one) => one.ariaLabel));
}

export function handCard(page, name) {
  return page.locator(".hand button", { has: page.getByRole("img", { name, exact: true }) });
}

/** Presses a key once its button is enabled. By mouse or by touch, it presses that button. */
export async function press(page, key) {
  const button = page.locator(`button[aria-keyshortcuts="${key}"]:enabled`).first();
  if (["mouse", "touch"].includes(page.way)) return work(button);
  await button.waitFor();
  await pause(page);
  await page.keyboard.press(key);
  if (page.way) page.lastWorked = Date.now();
}

/** Works the first of these that is enabled, again and again, until something matches `goal`. */
export async function workUntil(page, selectors, goal) {
  const enabled = selectors.map((selector) => `${selector}:enabled`);
  for (const deadline = Date.now() + LONGEST_GAME; ;) {
    assert.ok(Date.now() < deadline, `${goal} did not appear`);
    await page
      .locator([goal, ...enabled].join())
      .first()
      .waitFor();
    await pause(page);
    if (await page.locator(goal).count()) return;
    const next = await page.evaluate((all) => all.find((one) => document.querySelector(one)), enabled);
    if (next) await workNow(page.locator(next).first());
  }
}

/** Notes, from now on, every place at which a button with a key is drawn. */
function watchButtons(page) {
  return page.evaluateHandle(() => {
    const seen = {};
    (function note() {
      for (const button of document.querySelectorAll(
        "main button[aria-keyshortcuts]:not(.announcer *, .seat)",
      )) {
        const { left, right, top, bottom } = button.getBoundingClientRect();
        seen[`${button.ariaKeyShortcuts} at ${[left, right, top, bottom].map(Math.round)}`] = {
          left,
          right,
          top,
          bottom,
        };
      }
      requestAnimationFrame(note);
    })();
    return seen;
  });
}

/**
 * Presses the first of these that is enabled, again and again, until the game has a result. It checks on the way
 * that no button moves, and that no two of them ever use the same place.
 */
export async function playOut(page, selectors) {
  const places = await watchButtons(page);
  const clickOne = (wanted) => {
    if (document.querySelector(".result")) return true;
    wanted
      .map((selector) => document.querySelector(`${selector}:enabled`))
      .find(Boolean)
      ?.click();
    return false;
  };
  if (page.way) await workUntil(page, selectors, ".result");
  else await page.waitForFunction(clickOne, selectors, { timeout: LONGEST_GAME });
  const boxes = Object.entries(await places.jsonValue());
  const clashes = boxes.flatMap(([name, one], index) =>
    boxes.slice(0, index).flatMap(([otherName, other]) => {
      const overlap =
        one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
      return overlap || name.split(" ")[0] === otherName.split(" ")[0] ? `${name} and ${otherName}` : [];
    }),
  );
  assert.deepEqual(clashes, []);
}
