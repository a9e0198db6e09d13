/* What the browser prints. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { addTab, chutes, folder, makePage, openTab, pause, press } from "./support.js";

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
    for (const board of [chutes("board --format full"), "size 30\ncolumns 5"]) {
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

test("nothing on paper is under 8 points, so a large board takes several sheets", async () => {
  const tab = await openTab();
  await tab.goto(makePage(QUIZ.replace("size 100", "size 1000")));
  const pixels = await tab.$$eval(".sheet :is(.words span, .number, i, .sign, dd, p)", (all) =>
    all.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  assert.ok(pixels.length > 5 && Math.min(...pixels) * 0.75 >= 8);
  const sheets = await printSheets(tab, "A4");
  const numbers = new Set(sheets.slice(0, 4).join(" ").match(/\d+/g).map(Number));
  assert.deepEqual([sheets.length, numbers.size], [5, 1000]);
});

test("answers that do not fit under the line start a sheet of their own", async () => {
  const tab = await openTab();
  const rows = Array.from({ length: 40 }, (_, at) => `words ${at + 1} ${LONG}\nanswer ${at + 1} Reply${at}!`);
  await tab.goto(makePage(`size 100\n${rows.join("\n")}`));
  const sheets = await printSheets(tab, "Letter");
  const first = sheets.findIndex((sheet) => sheet.includes("Reply"));
  assert.match(sheets[first], /^Answers 1\. Say/);
  assert.equal(sheets.join("").match(/Reply\d+!/g).length, 40);
});

test("any script is set whole and in its own direction, and a sum on one line", async () => {
  const tab = await openTab();
  const arabic = "ما هي عاصمة المملكة وما هي أكبر مدينة فيها من حيث عدد السكان اليوم؟";
  const sum = "If Sam has some apples, what is 1200 - 345 + 17 in all?";
  await tab.goto(makePage(`size 100\nwords 2 लड्डू\nwords 3 ١٢ ÷ ٤ =\nwords 4 ${arabic}\nanswer 4 ${arabic}\nwords 5 ${sum}`));
  const marked = await tab.locator('#paper .words[data-number="2"] span').boundingBox();
  const square = await tab.locator('#paper .square[data-number="2"]').boundingBox();
  assert.ok(marked.y + marked.height <= square.y + square.height && marked.height > 1.5 * 11);
  assert.equal(await tab.locator('#paper .words[data-number="3"] > span').getAttribute("dir"), "rtl");
  const question = await tab.locator("dd:has(b) > span").boundingBox();
  assert.ok((await tab.locator("dd b").boundingBox()).y >= question.y + question.height - 1);
  assert.deepEqual(await tab.$eval("dd .sum", (at) => [at.textContent, at.getClientRects().length]), ["1200 - 345 + 17", 1]);
});

test("rewording keeps line breaks, a long label, and what another tab reworded", async () => {
  const tab = await openTab();
  const other = await addTab(tab.context());
  const address = makePage(QUIZ);
  for (const each of [tab, other]) {
    await each.goto(address);
    await press(each.locator("#form"), "Print");
  }
  await tab.locator('#paper [data-label="rules"]').fill("One");
  await tab.keyboard.type("\nTwo");
  await other.locator('#paper [data-label="miss"]').fill("Du musst eine ganze Runde lang aussetzen");
  await other.reload();
  await press(other.locator("#form"), "Print");
  assert.equal(await other.locator('#paper [data-label="rules"]').innerText(), "One\nTwo");
  assert.match(await other.locator("#paper .square.miss").innerText(), /Du musst/);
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

async function retype(tab, label, text) {
  await tab.locator(`#paper [data-label="${label}"]`).click();
  await tab.keyboard.press("Control+a");
  await tab.keyboard.type(text);
}

test("every line that is typed is printed", async () => {
  const tab = await openTab();
  const rows = Array.from({ length: 80 }, (_, at) => `words ${at + 1} ${at} + 1?\nanswer ${at + 1} Reply${at}!`);
  await tab.goto(makePage(`size 100\n${rows.join("\n")}`));
  await press(tab.locator("#form"), "Print");
  const rules = [1, 2, 3, 4, 5].map((at) => `Rule ${at}`);
  await retype(tab, "rules", rules.join("\n\n"));
  await pause();
  await retype(tab, "answers", "The\nkey\nto\n");
  await pause(); /* in which the sheets are laid out, and the cursor must stay where it is */
  await tab.keyboard.type("all\nof\nit");
  assert.equal(await tab.locator("#paper-rules").textContent(), rules.join("\n\n"));
  const text = (await printSheets(tab, "Letter")).join(" ");
  assert.match(text, new RegExp(`${rules.join(" ")}.*The key to all of it`));
  assert.equal(text.match(/Reply\d+!/g).length, 80);

  await tab.locator("#paper-rules").fill(Array.from({ length: 90 }, (_, at) => `Law${at}`).join("\n"));
  assert.equal((await printSheets(tab, "Letter")).join(" ").match(/Law\d+/g).length, 90);
});

test("the browser's own Print has the table's present questions, and owns up to any left out", async () => {
  const tab = await openTab();
  await tab.goto(makePage(QUIZ));
  await press(tab.locator("#form"), "Questions");
  await tab.getByLabel("Answer 1", { exact: true }).fill("LVI");
  await tab.getByLabel("Answer 3", { exact: true }).fill("an answer alone");
  const text = (await printSheets(tab, "A4")).join(" ");
  assert.match(text, /Only 2 of the 3 questions are here.*LVI/);
  assert.doesNotMatch(text, /fifty-six/);
});

test("a board of 20 columns is one sheet", async () => {
  const tab = await openTab();
  await tab.goto(makePage("size 400\ncolumns 20"));
  assert.equal((await printSheets(tab, "Letter")).length, 1);
});

test("a sum with letters runs from the left in Arabic, and a mark sets the direction", async () => {
  const tab = await openTab();
  await tab.goto(makePage("size 30\nwords 2 أوجد 3 + x = 7\nanswer 2 4\nwords 3 \u200fNASA هي؟\nanswer 3 x"));
  const [three, seven] = await tab.$eval("dd .sum", ({ firstChild }) => [0, 8].map((at) => {
    const range = new Range();
    range.setStart(firstChild, at);
    range.setEnd(firstChild, at + 1);
    return range.getBoundingClientRect().x;
  }));
  assert.ok(three < seven);
  assert.deepEqual(await tab.$$eval("dd > span", (all) => all.map(({ dir }) => dir)), ["rtl", "rtl"]);
});
