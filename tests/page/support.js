/* Makes pages with the program under test, and opens them in Chromium. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { chromium } from "playwright-core";

const CHUTES = process.env.CHUTES ?? new URL("../../build/chutes", import.meta.url).pathname;
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
export const folder = mkdtempSync(`${tmpdir()}/chutes-page-`);
const faults = [];
let pages = 0;

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, []);
});

export function chutes(command, input = "") {
  return execFileSync(CHUTES, command.split(" "), { input, encoding: "utf8", stdio: "pipe" });
}

/* Returns its address. */
export function makePage(board) {
  const path = `${folder}/${++pages}.html`;
  writeFileSync(path, chutes("board --format html --board -", board));
  return `file://${path}`;
}

/* Any error in the script, and any request for something else, fails the run. */
export async function openTab(options = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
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

export function press(tab, name) {
  return tab.getByRole("button", { name, exact: true }).click();
}
