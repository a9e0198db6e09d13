/* A teacher with only a browser. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { QUIZ, beginWithRealDice, chutes, folder, makeFile, makePage, openTab, pause, press, readRolls, readSquares } from "./support.js";

const CLASSIC = new URL("../../docs/game.html", import.meta.url).href;

async function openQuestions(address) {
  const tab = await openTab({ permissions: ["clipboard-read", "clipboard-write"] });
  await tab.goto(address);
  await press(tab.locator("#form"), "Questions");
  return tab;
}

async function paste(tab, text, html) {
  const kinds = { "text/plain": text, ...(html && { "text/html": html }) };
  await tab.evaluate((given) => {
    const blobs = Object.entries(given).map(([type, content]) => [type, new Blob([content], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  }, kinds);
  await tab.keyboard.press("Control+V");
}

async function readCells(tab) {
  return (await readRows(tab)).map((row) => row.slice(1).join("|"));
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
  await paste(tab, list);
  await press(tab, "Add below them");
  await press(tab.locator("#editor"), "Print");
  const dealt = chutes(`board --format full --board ${makeFile(board)} --words -`, list);
  const wanted = [...dealt.matchAll(/words (\d+) (.*)\nanswer \d+ (.*)/g)].map((found) => found.slice(1));
  assert.deepEqual([wanted.length, await readRows(tab)], [34, wanted]);
  assert.match(await tab.locator("#paper").innerText(), /answer wrongly.*Why 32\?\s+So 32/s);
});

test("a teacher removes a column, swaps the columns, and can undo that", async () => {
  const tab = await openQuestions(CLASSIC);
  await paste(tab, '1\t"cat"\t"Spell ""cat""\nnow"\n2\t5\t"Hi," he said\n');
  await press(tab.locator("#editor"), "Play");
  assert.match(await tab.locator(".fault").first().innerText(), /Keep only a column of questions/);
  await press(tab, "Remove column 1");
  await press(tab, "Swap the columns");
  const rows = ['Spell "cat" now|"cat"', '"Hi," he said|5'];
  assert.deepEqual(await readCells(tab), rows);
  await press(tab, "Remove all");
  await tab.reload();
  await press(tab.locator("#form"), "Questions");
  await press(tab.locator("#editor"), "Undo");
  assert.deepEqual(await readCells(tab), rows);
});

test("a spreadsheet's own table gives its rows, even with the cursor in the title", async () => {
  const tab = await openQuestions(CLASSIC);
  await tab.getByLabel("Title").focus();
  const html = `<style>td {}</style><table><tr><td>Correct answer<td>Question<tr><td>"<td>What means inches?
    <tr><td colspan=2><br><tr><td rowspan=2>cat<td>Spell the word<br>I say<tr><td>Say 5<sup>2</sup></table>`;
  await paste(tab, "unquoted\ttext", html);
  const rows = ["Question|Correct answer", 'What means inches?|"', "|", "Spell the word I say|cat", "Say 5²|cat"];
  assert.deepEqual([await readCells(tab), await tab.title()], [rows, "Chutes and Ladders"]);
  assert.equal(await tab.locator("#count").innerText(), "3 questions, room for 80");
});

test("headings are known by the list reader's names, and the teacher has the last word", async () => {
  const tab = await openQuestions(CLASSIC);
  const box = tab.getByLabel("Row 1 is a heading");
  const firsts = { "Q\tA": true, "Term\tDefinition": true, "Frage\tAntwort": true, "Define a term\tA word": false, "Pet\tNoise": false };
  for (const [first, isHeading] of Object.entries(firsts)) {
    await tab.keyboard.press("Control+z");
    await paste(tab, `${first}\nSpell the word I say\tcat\nSpell the word I say\tdog`);
    assert.equal(await box.isChecked(), isHeading, first);
  }
  await pause();
  await box.check();
  await press(tab.locator("#editor"), "Print");
  assert.deepEqual(await readCells(tab), ["Spell the word I say|cat", "Spell the word I say|dog"]);
});

test("two columns stay in step, and a paste over rows asks first", async () => {
  const tab = await openQuestions(CLASSIC);
  await paste(tab, "a\n\nb");
  await tab.getByLabel("Answer 1", { exact: true }).focus();
  await paste(tab, "1\n\n2");
  assert.deepEqual(await readCells(tab), ["a|1", "|", "b|2"]);
  for (const [text, choice, rows] of [
    ["3\n\n4", "Replace the column", ["a|3", "|", "b|4"]],
    ["c\t5", "Cancel", ["a|3", "|", "b|4"]],
    ["c\t5", "Add below them", ["a|3", "|", "b|4", "c|5"]],
    ["d\t6", "Replace the rows", ["d|6"]],
  ]) {
    await paste(tab, text);
    await press(tab.locator("#paste"), choice);
    assert.deepEqual(await readCells(tab), rows);
  }
});

test("answers go under a heading, and one cell loses a spreadsheet's quotation marks", async () => {
  const tab = await openQuestions(CLASSIC);
  await paste(tab, "Question\nWhy?\nHow?");
  await tab.getByLabel("Answer 1", { exact: true }).focus();
  await paste(tab, "So\nThus");
  await tab.getByLabel("Answer 3", { exact: true }).selectText();
  await paste(tab, '"Say ""hi""\nnow"\n', '<table><tr><td>Say "hi"<br>now</table>');
  await paste(tab, " please");
  assert.deepEqual(await readCells(tab), ["Question|", "Why?|So", 'How?|Say "hi" now please']);
});

test("Undo takes back the last thing, Redo brings it back, and a later visit has neither", async () => {
  const tab = await openQuestions(CLASSIC);
  await paste(tab, "a\nb");
  await tab.getByLabel("Answer 1", { exact: true }).pressSequentially("one");
  await tab.getByLabel("Answer 2", { exact: true }).pressSequentially("two");
  await press(tab.locator("#editor"), "Undo");
  assert.deepEqual(await readCells(tab), ["a|one", "b|"]);
  await press(tab.locator("#editor"), "Redo");
  await press(tab.locator("#editor"), "Play");
  await tab.reload();
  await press(tab.locator("#form"), "Questions");
  await tab.keyboard.press("Control+z");
  assert.deepEqual(await readCells(tab), ["a|one", "b|two"]);
});

test("the true count is given, with a way to keep those that fit", async () => {
  const tab = await openQuestions(CLASSIC);
  await paste(tab, Array.from({ length: 200 }, (_, at) => `Why ${at}?`).join("\n"));
  assert.equal(await tab.locator("#count").innerText(), "200 questions, room for 80");
  await press(tab, "Keep the first 80");
  assert.deepEqual((await readCells(tab)).slice(78), ["Why 78?|", "Why 79?|"]);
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

describe("with no clipboard", { concurrency: 5 }, () => {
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

  test("a page says when it is not its file, and loses no draft to the file's quiz or a new one", async () => {
    const tab = await openQuestions(makePage(QUIZ));
    await tab.getByLabel("Title").fill("Capitals");
    await tab.getByLabel("Question 1", { exact: true }).fill("Of Peru?");
    await press(tab.locator("#editor"), "Play");
    await tab.reload();
    assert.match(await tab.locator("#form").innerText(), /Changed in this browser/);
    await press(tab.locator("#form"), "Show the file's quiz");
    assert.deepEqual([await tab.title(), await readCells(tab)], ["Sums", ["7 × 8?|56"]]);
    await press(tab, "Play");
    await press(tab, "Player 1, roll!");
    await tab.keyboard.press("Escape");
    await press(tab, "Questions");
    await tab.getByLabel("Answer 1", { exact: true }).fill("54");
    await press(tab, "New quiz");
    assert.deepEqual([await tab.title(), await readCells(tab), await readRolls(tab)], ["Chutes and Ladders", [], []]);
    assert.deepEqual(await tab.locator("#drafts button").allTextContents(), ['Open the draft "Sums" (1)', 'Open the draft "Capitals" (1)']);
    await press(tab, 'Open the draft "Capitals" (1)');
    assert.deepEqual([await tab.title(), await readCells(tab)], ["Capitals", ["Of Peru?|56"]]);
  });

  test("wording outlasts a mended answer, reaches no other quiz, and can be restored", async () => {
    const tab = await openTab();
    const miss = tab.locator('#paper [data-label="miss"]');
    await tab.goto(makePage(QUIZ));
    await press(tab.locator("#form"), "Print");
    await miss.fill("Passe ton tour");
    await tab.goto(makePage(QUIZ.replace("7 × 8?", "Of Peru?")));
    assert.equal(await miss.textContent(), "Miss a turn");
    await tab.goto(makePage(QUIZ.replace("56", "fifty-six")));
    assert.equal(await miss.textContent(), "Passe ton tour");
    await press(tab.locator("#form"), "Print");
    await press(tab, "Restore the wording");
    await tab.reload();
    assert.equal(await miss.textContent(), "Miss a turn");
  });

  test("the questions, the draft and the game that 2.1 kept open whole", async () => {
    const kept = JSON.parse(readFileSync(new URL("../data/formats/page-quiz-1.json", import.meta.url)));
    const finished = Object.fromEntries(Object.entries(kept).filter(([key]) => !key.endsWith(" draft")));
    for (const [items, cells] of [[kept, ["7 × 8?|56", "Old?|Yes", "Half typ|"]], [finished, ["7 × 8?|56", "Old?|Yes"]]]) {
      const tab = await openTab();
      await tab.addInitScript((all) => Object.assign(localStorage, all), items);
      await tab.goto(makePage(QUIZ));
      assert.deepEqual([await tab.title(), await readCells(tab), await readSquares(tab)], ["Le jeu", cells, [9, 0]]);
      assert.equal(await tab.locator("#editor").isVisible(), items === kept);
    }
  });

  test("a question with no answer is not repeated either, but other words stay put", async () => {
    const tab = await openTab();
    await beginWithRealDice(tab, makePage("size 12\nwords 2 Why?\nwords 3 Hop!\nwords 8 How?"));
    const asked = [];
    for (const face of ["3", "3", "2", "2", "2"]) {
      await press(tab, face);
      asked.push(await tab.locator("#question").innerText());
      await press(tab, "Wrong: go back");
    }
    assert.deepEqual(asked, ["Hop!", "Hop!", "Why?", "How?", "Why?"]);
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
