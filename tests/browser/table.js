// Starts the program in a folder of its own, and opens its page in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

const PROGRAM = process.env.CROUPIER;
const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 375, height: 720 };
const SIDEWAYS = { width: 720, height: 375 };

let browser;
before(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});
after(() => browser.close());

/** A folder with the tournament t.yaml. Its `run` runs the program there, and `open` serves a page. */
export function workshop(test, tournament) {
  const cwd = mkdtempSync(join(tmpdir(), "croupier-test-"));
  test.after(() => rmSync(cwd, { recursive: true }));
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  write("t.yaml", tournament);
  const run = (...words) => execFileSync(PROGRAM, words, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });

  async function open(words = ["play", "t.yaml"], options = {}) {
    const server = spawn(PROGRAM, words, { cwd, stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const address = String(greeting).match(/http:\S+/)[0];
    const page = await browser.newPage({ viewport: DESKTOP, ...options });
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
    await page.locator("main").waitFor();
    return page;
  }
  return { write, run, open };
}

// Checks that the page fits a desktop and a phone either way up, and that `inView` needs no scrolling. With
// SCREENSHOTS set to a folder, it saves each there.
export async function look(page, name, inView = "h1") {
  for (const [device, viewport] of Object.entries({ phone: PHONE, sideways: SIDEWAYS, desktop: DESKTOP })) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => scrollTo(0, 0));
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: join(folder, `${name}-${device}.png`), animations: "disabled" });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= viewport.width, `${name} is ${width} pixels wide on a ${device}`);
    const { y, height } = await page.locator(inView).boundingBox();
    assert.ok(y + height <= viewport.height, `${inView} of ${name} is out of view on a ${device}`);
  }
}

/** Waits until an element has text that matches. */
export function expectText(page, selector, pattern) {
  return page.locator(selector).filter({ hasText: pattern }).first().waitFor();
}

/** Presses the first of these that is enabled, again and again, until the game has a result. */
export async function playOut(page, selectors) {
  await page.waitForFunction(
    (wanted) => {
      wanted
        .map((selector) => document.querySelector(`${selector}:enabled`))
        .find(Boolean)
        ?.click();
      return document.querySelector(".result");
    },
    selectors,
    { timeout: 120_000 },
  );
}
