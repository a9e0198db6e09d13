/* Makes pages with the program under test, and opens them in Chromium. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";

const CHUTES = process.env.CHUTES ?? new URL("../../build/chutes", import.meta.url).pathname;
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium-headless-shell" });
export const folder = mkdtempSync(`${tmpdir()}/chutes-page-`);
const faults = [];
let files = 0;

export const QUIZ = "title Sums\nsize 12\nbump\nmiss-turn 6\nwords 4 7 × 8?\nanswer 4 56\n2 9\n11 3";

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, []);
});

export function chutes(command, input = "") {
  return execFileSync(CHUTES, command.split(" "), { input, encoding: "utf8", stdio: "pipe" });
}

/* Returns its path. */
export function makeFile(text, ending = "txt") {
  const path = `${folder}/${++files}.${ending}`;
  writeFileSync(path, text);
  return path;
}

/* Returns its address. */
export function makePage(board) {
  return `file://${makeFile(chutes("board --format html --board -", board), "html")}`;
}

export async function openTab(options = {}) {
  return addTab(await browser.newContext({ reducedMotion: "reduce", ...options }));
}

/* Any error in the script, and any request for something else, fails the run. */
export async function addTab(context) {
  const tab = await context.newPage();
  tab.setDefaultTimeout(20000);
  tab.on("pageerror", (error) => faults.push(error.message));
  tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  tab.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  return tab;
}

export function readSquares(tab) {
  return tab.$$eval("[data-seat]", (tokens) => tokens.map((token) => Number(token.dataset.square)));
}

/* Starts a game of Ana and Bo with real dice, so that a test can give the faces. */
export async function beginWithRealDice(tab, address) {
  await tab.goto(address);
  await tab.getByLabel("Name of player 1").fill("Ana");
  await tab.getByLabel("Name of player 2").fill("Bo");
  await tab.getByLabel("We have real dice").check();
  await tab.getByRole("button", { name: "Play", exact: true }).click();
}

/* Waits as a person would, who looks before pressing again. */
export function pause() {
  return setTimeout(450);
}

export async function press(tab, name) {
  await pause();
  await tab.getByRole("button", { name, exact: true }).click();
}

export async function type(tab, key) {
  await pause();
  await tab.keyboard.press(key);
}

/* Real presses, 120 ms apart. Each carries its own time, so a busy machine cannot stretch that. */
export async function drum(tab, times, send) {
  const session = await tab.context().newCDPSession(tab);
  await pause();
  const start = Date.now();
  for (let count = 0; count < times; count++) {
    await send(session, (start + 120 * count) / 1000, count);
    await setTimeout(120);
  }
}

/* The finger stays where the button was, whatever comes there. */
export async function tapFast(tab, name, times = 2) {
  const box = await tab.getByRole("button", { name, exact: true }).boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left", clickCount: 1 };
  await drum(tab, times, async (session, timestamp) => {
    await session.send("Input.dispatchMouseEvent", { ...spot, timestamp, type: "mousePressed" });
    await session.send("Input.dispatchMouseEvent", { ...spot, timestamp, type: "mouseReleased" });
  });
}

export function enterFast(tab, times = 2, isHeld = false) {
  const enter = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13, type: "keyDown" };
  return drum(tab, times, (session, timestamp, count) =>
    session.send("Input.dispatchKeyEvent", { ...enter, timestamp, autoRepeat: isHeld && count > 0 }));
}

/* The faces of each roll that the browser has kept. */
export function readRolls(tab) {
  return tab.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith(" game"));
    return JSON.parse(localStorage[key]).rolls.map(({ faces }) => faces.join("+"));
  });
}

export function readNews(tab) {
  return tab.locator("#news").textContent();
}
