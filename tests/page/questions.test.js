/* A teacher with only a browser. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { QUIZ, beginWithRealDice, chutes, folder, makeFile, makePage, openTab, press, readSquares } from "./support.js";

const CLASSIC = new URL("../../docs/game.html", import.meta.url).href;

async function openQuestions(address) {
  const tab = await openTab({ permissions: ["clipboard-read", "clipboard-write"] });
  await tab.goto(address);
  await press(tab.locator("#form"), "Questions");
  return tab;
}

async function paste(tab, text) {
  await tab.evaluate((cells) => navigator.clipboard.writeText(cells), text);
  await tab.keyboard.press("Control+V");
}

/* Each row's square and cells, less the empty row at the end. */
function readRows(tab) {
  return tab.$$eval("#rows .row:has(textarea):not(:last-child)", (rows) =>
    rows.map((row) => [row.firstChild.textContent, ...[...row.querySelectorAll("textarea")].map(({ value }) => value)]));
}

async function saveCopy(tab) {
  const [download] = await Promise.all([tab.waitForEvent("download"), press(tab, "Save a copy")]);
  const path = `${folder}/${Date.now()}-${download.suggestedFilename()}`;
  await download.saveAs(path);
  return path;
}

/* These share the clipboard, so they take turns. */
test("pasted cells are dealt as --words deals them, round those that were there", async () => {
  const board = `${chutes("board --format full")}words 5 Old?\nanswer 5 Yes`;
  const tab = await openQuestions(makePage(board));
  const list = Array.from({ length: 33 }, (_, at) => `Why ${at}?\tSo ${at}\r\n`).join("");
  await paste(tab, `${list}Old?\tYes\r\n`);
  await press(tab.locator("#editor"), "Print");
  const dealt = chutes(`board --format full --board ${makeFile(board)} --words -`, list);
  const wanted = [...dealt.matchAll(/words (\d+) (.*)\nanswer \d+ (.*)/g)].map((found) => found.slice(1));
  assert.deepEqual([wanted.length, await readRows(tab)], [34, wanted]);
  assert.match(await tab.locator("#paper").innerText(), /answer wrongly.*Why 32\?\s+So 32/s);
});

test("a teacher removes a column and a heading, swaps the columns, and can undo that", async () => {
  const tab = await openQuestions(CLASSIC);
  await paste(tab, 'No.\tAnswer\tQuestion\n1\t"cat"\t"Spell ""cat""\nnow"\n\t\t\n2\t5\t"Hi," he said\n');
  await press(tab.locator("#editor"), "Play");
  assert.match(await tab.locator(".fault").first().innerText(), /Keep only the column of questions/);
  await press(tab, "Remove column 1");
  assert.match(await tab.locator(".fault").innerText(), /only names the columns/);
  await press(tab, "Remove row 1");
  await press(tab, "Swap the columns");
  const rows = [["", 'Spell "cat" now', '"cat"'], ["", '"Hi," he said', "5"]];
  assert.deepEqual(await readRows(tab), rows);
  await press(tab, "Remove all");
  await tab.reload();
  await press(tab.locator("#editor"), "Undo");
  assert.deepEqual(await readRows(tab), rows);
});

test("a second paste adds only its new rows, at the end, and Ctrl+Z takes it back", async () => {
  const tab = await openQuestions(CLASSIC);
  await paste(tab, "a\t1\nb\t2");
  await tab.getByLabel("Question 1", { exact: true }).focus();
  await paste(tab, "a\t1\nc\t3\nb\t2");
  assert.deepEqual(await readRows(tab), [["", "a", "1"], ["", "b", "2"], ["", "c", "3"]]);
  assert.equal(await tab.locator("#editor-notice").innerText(), "Pasted 1 row.");
  await tab.keyboard.press("Control+z");
  assert.equal(await tab.locator("#count").innerText(), "2 questions, room for 80");
});

test("too many or too long gets a message at its row, and a reload loses nothing", async () => {
  const tab = await openQuestions(makePage("size 6"));
  await paste(tab, ["a", "x".repeat(201), "c", "d", "e", "f"].join("\n"));
  await tab.getByLabel("Answer 1", { exact: true }).fill("typed");
  await tab.reload();
  await press(tab.locator("#editor"), "Play");
  assert.deepEqual(await tab.locator(".message").allTextContents(), [
    ...["", "This has 201 characters, and a card holds 200.", "", "", ""],
    ...["No square is left for this. The board has room for 5 questions.", ""],
  ]);
  assert.deepEqual([(await readRows(tab))[0], await tab.locator(":focus").inputValue()], [["", "a", "typed"], "x".repeat(201)]);
});

describe("with no clipboard", { concurrency: 3 }, () => {
  test("a copy keeps every text as text and no game, and can be edited and saved again", async () => {
    const text = '</script><!--<img src=x onerror="alert(1)"> \\ &amp;';
    const tab = await openTab();
    await tab.goto(`${CLASSIC}#players=Zebedee&rolls=2`);
    await press(tab, "Print");
    await tab.locator('#paper [data-label="rules"]').fill("Lance le dé.");
    await press(tab, "Back to the game");
    await press(tab, "Questions");
    await tab.getByLabel("Title").fill("Le jeu </title>");
    await tab.getByLabel("Question 1", { exact: true }).fill(text);
    const first = await saveCopy(tab);
    assert.doesNotMatch(readFileSync(first, "utf8"), /Zebedee/);

    await tab.goto(`file://${first}`);
    await press(tab.locator("#form"), "Questions");
    await tab.getByLabel("Answer 1", { exact: true }).fill(text);
    const second = await saveCopy(tab);
    const colleague = await openQuestions(`file://${second}`);
    assert.deepEqual([await colleague.title(), await readRows(colleague)], ["Le jeu </title>", [["50", text, text]]]);
    assert.equal(await colleague.locator('#paper [data-label="rules"]').textContent(), "Lance le dé.");
    const findPolicy = (path) => readFileSync(path, "utf8").match(/content="default-src.*?"/)[0];
    assert.equal(findPolicy(second), findPolicy(new URL(CLASSIC)));
  });

  test("a game goes on after its questions change, even that of an open card", async () => {
    const tab = await openTab();
    await beginWithRealDice(tab, makePage(QUIZ));
    await press(tab, "4");
    await tab.keyboard.press("Escape");
    await press(tab, "Questions");
    await press(tab, "Remove row 1");
    await press(tab.locator("#editor"), "Play");
    await press(tab, "3");
    assert.deepEqual(await readSquares(tab), [4, 3]);
  });

  test("no question is asked twice while others are left", async () => {
    const tab = await openTab();
    const cards = [[2, "A?"], [8, "B?"], [9, "C?"]].map(([at, words]) => `words ${at} ${words}\nanswer ${at} x`);
    await beginWithRealDice(tab, makePage(`size 12\n${cards.join("\n")}`));
    const asked = [];
    for (let count = 0; count < 4; count++) {
      await press(tab, "2");
      asked.push(await tab.locator("#question").innerText());
      if (count === 1) {
        await press(tab, "Undo the roll");
        await press(tab, "2");
        await tab.reload();
        assert.equal(await tab.locator("#question").innerText(), asked[1]);
      }
      await press(tab, "Wrong: go back");
    }
    assert.deepEqual(asked, ["A?", "B?", "C?", "A?"]);
  });
});
