/* What the browser prints. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chutes, folder, makePage, openTab, press } from "./support.js";

const LONG = "Say the whole of the seven times table, backwards, while you stand on one leg and hum";
const QUIZ = `title Sums\nsize 100\nmiss-turn 7\nwords 4 7 × 8?\nanswer 4 fifty-six\nwords 5 ${LONG}\n2 19`;

/* The text of each sheet. */
async function printSheets(tab, format) {
  const path = `${folder}/sheets.pdf`;
  await tab.pdf({ path, format });
  const text = execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" });
  return text.split("\f").slice(0, -1).map((sheet) => sheet.replace(/\s+/g, " "));
}

test("a board is one sheet, with answers and long words on a second", async () => {
  const tab = await openTab();
  for (const format of ["A4", "Letter", "A3"]) {
    for (const board of [chutes("board --format full"), "size 1000\ncolumns 10"]) {
      await tab.goto(makePage(board));
      const sheets = await printSheets(tab, format);
      assert.equal(sheets.length, 1);
      assert.match(sheets[0], /Chutes and Ladders.*Take turns to roll/);
      assert.doesNotMatch(sheets[0], /file:|Who is playing/);
    }
    await tab.goto(makePage(QUIZ));
    const [first, second, ...more] = await printSheets(tab, format);
    assert.deepEqual([/7 × 8\?/.test(first), /fifty-six|backwards,/.test(first), more], [true, false, []]);
    assert.match(first, /answer wrongly, go back/);
    assert.match(second, new RegExp(`${LONG}.*✂.*fifty-six`));
  }
});

test("words on paper are never under 8 points", async () => {
  const tab = await openTab();
  await tab.goto(makePage(QUIZ.replace("size 100", "size 300")));
  const pixels = await tab.$$eval(".sheet :is(.words span, dd, p)", (all) =>
    all.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  assert.ok(pixels.length > 5 && Math.min(...pixels) * 0.75 >= 8);
});

test("a French class gets a French sheet", async () => {
  const tab = await openTab();
  await tab.goto(makePage("size 100\nmiss-turn 7\n2 9"));
  await press(tab.locator("#form"), "Print");
  const french = { title: "Le jeu", rules: "Lance le dé.", miss: "Passe ton tour", finish: "Arrivée", start: "Départ de la course", ladder: "Échelle" };
  for (const [label, text] of Object.entries(french)) {
    await tab.locator(`#paper [data-label="${label}"]`).fill(text);
  }
  await tab.reload();
  const [sheet] = await printSheets(tab, "A4");
  assert.ok(Object.values(french).every((text) => sheet.includes(text)), sheet);
  assert.equal(await tab.locator("#paper .zero").textContent(), french.start);
  assert.doesNotMatch(sheet, /Miss|Finish|Start|Ladder|Take turns/);
});
