/* The page as people use it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { QUIZ, addTab, beginWithRealDice, chutes, makePage, openTab, pause, press, readNews, readSquares, type } from "./support.js";

const CLASSIC = chutes("board --format full");

test("a card, its answer, right and wrong", async () => {
  const tab = await openTab();
  await beginWithRealDice(tab, makePage(QUIZ));
  await press(tab, "4");
  assert.match(await tab.locator("#card").innerText(), /^Ana rolled 4, to 4\.\s+7 × 8\?\s+Show the answer/);
  await press(tab, "Show the answer");
  assert.equal(await tab.locator("#answer").innerText(), "56");
  await press(tab, "Right");
  await type(tab, "4");
  assert.deepEqual(await readSquares(tab), [0, 4]);
  await tab.reload();
  await press(tab, "Wrong: go back");
  assert.deepEqual(await readSquares(tab), [4, 0]);
  assert.equal(await readNews(tab), "Not this time. Bo goes back to 0.");
  assert.equal(await tab.locator("[aria-current] bdi").innerText(), "Ana");
  await press(tab, "Undo");
  await press(tab, "Right");
  assert.deepEqual(await readSquares(tab), [0, 4]);
});

test("news, undo, a win, and a rematch in which everyone keeps their token", async () => {
  const tab = await openTab();
  await beginWithRealDice(tab, makePage(QUIZ));
  for (const [face, news] of [
    ["2", "Ana rolled 2, to 2. Up the ladder to 9!"],
    ["6", "Bo rolled 6, to 6. Bo must miss a turn."],
    ["5", "Ana rolled 5, too many, and stays on 9. Bo misses this turn."],
    ["2", "Ana rolled 2, to 11. Down the chute to 3!"],
  ]) {
    await press(tab, face);
    assert.equal(await readNews(tab), news);
  }
  await press(tab, "Undo");
  await press(tab, "3");
  assert.match(await tab.locator("#cheer").innerText(), /Ana wins!\s+A\s+Ana\s+1st\s+B\s+Bo\s+2nd, on 6/);
  await press(tab, "Rematch");
  assert.deepEqual([await readNews(tab), await readSquares(tab)], ["Bo goes first.", [0, 0]]);
  await press(tab, "3");
  assert.deepEqual(await readSquares(tab), [0, 3]);
  assert.deepEqual(await tab.locator("[data-seat]").allTextContents(), ["A", "B"]);
});

test("one Undo too many changes nothing, and switching loses neither game", async () => {
  const tab = await openTab();
  await tab.goto(`${makePage(QUIZ)}#players=Ana,Bo&rolls=2,6,3`);
  await press(tab.locator("#cheer"), "New game");
  await tab.getByLabel("Name of player 1").fill("Cy");
  await press(tab, "Play");
  await tab.locator("#undo").dispatchEvent("click");
  assert.equal(await readNews(tab), "Cy goes first.");
  await press(tab, "Switch to the other game");
  assert.deepEqual(await readSquares(tab), [12, 6]);
  await press(tab, "See the board");
  await press(tab, "Switch to the other game");
  assert.equal(await readNews(tab), "Cy goes first.");
});

test("a wrong answer after a six passes the turn, and a right one keeps it", async () => {
  const tab = await openTab();
  await beginWithRealDice(tab, makePage("size 30\nagain six\nwords 6 Why?"));
  for (const verdict of ["Wrong: go back", "Right"]) {
    await press(tab, "6");
    await press(tab, verdict);
    assert.equal(await tab.locator("#pad-call").innerText(), "Bo, what did you roll?");
  }
  assert.deepEqual(await readSquares(tab), [0, 6]);
});

test("a bounce and the places are told, and a screen reader hears whose turn it is", async () => {
  const tab = await openTab();
  const address = makePage("size 8\novershoot bounce\nplaces");
  await tab.goto(`${address}#players=Ana,Bo,Cy&rolls=6,1,1,5`);
  const bounce = "Ana rolled 5, and bounces back from 8 to 5.";
  assert.equal(await tab.locator("#side").getByRole("status").textContent(), `${bounce} It is Bo's turn.`);
  await tab.goto(`${address}#players=Ana,Bo,Cy&rolls=6,1,1,2`);
  await tab.getByText("Ana rolled 2, to 8. Ana has won! The others play on.", { exact: true }).waitFor();
  assert.equal(await tab.locator("#players li").first().textContent(), "AAna1st");
});

test("the moves since a person's roll stay in view", async () => {
  const tab = await openTab({ viewport: { width: 360, height: 640 } });
  await tab.addInitScript(() => (Math.random = () => 0.4));
  await tab.goto(makePage("size 30\nbump"));
  await press(tab, "Add a player");
  await press(tab, "Add a player");
  await tab.getByLabel("Name of player 1").fill("Ana");
  await pause();
  for (const seat of [1, 2, 3]) {
    await tab.getByLabel("Computer").nth(seat).check();
  }
  await press(tab, "Play");
  await press(tab, "Ana, roll!");
  await tab.locator("#news", { hasText: "Computer 3 rolled" }).waitFor();
  assert.match(await readNews(tab), /Ana is bumped back to the start\.\nComputer 2 rolled 3/);
  assert.ok(await tab.$eval("#news", (news) => news.scrollHeight <= news.clientHeight + 1));
});

test("the form keeps its names, and leaves nobody without a game or a name", async () => {
  const tab = await openTab();
  const address = makePage(QUIZ);
  await tab.goto(address);
  await type(tab, "Escape");
  await type(tab, "Escape");
  await tab.getByLabel("Name of player 1").fill("player 2");
  await type(tab, "Enter");
  assert.equal(await tab.locator(":focus").getAttribute("aria-label"), "Name of player 2");
  await press(tab.locator("#form"), "Print");
  await press(tab, "Back to the game");
  await (await addTab(tab.context())).goto(`${address}#players=Cy&rolls=1`);
  await tab.locator("[data-seat]").waitFor({ state: "attached" });
  await press(tab, "Play");
  assert.deepEqual(await tab.locator("#players bdi").allTextContents(), ["player 2", "Player 3"]);
});

test("a link that is opened again goes on with its game", async () => {
  const tab = await openTab();
  const link = `${makePage("size 100")}#players=Ana,Bo`;
  await tab.goto(link);
  await press(tab, "Ana, roll!");
  const again = await addTab(tab.context());
  await again.goto(link);
  assert.match(await readNews(again), /^Ana rolled/);
  assert.match(await again.locator("#notice").innerText(), /goes on where it was left/);
});

test("what the page of 2.0 kept in the browser opens whole", async () => {
  const tab = await openTab();
  const kept = JSON.parse(readFileSync(new URL("../data/formats/page-game-1.json", import.meta.url)));
  await tab.addInitScript((items) => Object.assign(localStorage, items), kept);
  await tab.goto(makePage(QUIZ));
  assert.deepEqual([await tab.title(), await tab.locator("#asked").innerText()], ["Le jeu", "Bo rolled 4, to 4."]);
  await press(tab, "Undo the roll");
  await press(tab, "Switch to the other game");
  assert.deepEqual(await readSquares(tab), [12, 6]);
});

test("with no JavaScript it shows only what to do", async () => {
  const tab = await openTab({ javaScriptEnabled: false });
  await tab.goto(makePage(QUIZ));
  assert.match(await tab.locator("body").innerText(), /^To play, save this file[^\n]*$/);
});

test("with real dice Space gives no face, and a card can take a mistyped one back", async () => {
  const tab = await openTab();
  await beginWithRealDice(tab, makePage(QUIZ));
  await press(tab, "3");
  await type(tab, "Space");
  await type(tab, "Enter");
  assert.deepEqual(await readSquares(tab), [3, 0]);
  await type(tab, "4");
  await press(tab, "Undo the roll");
  assert.deepEqual(await readSquares(tab), [3, 0]);
  assert.equal(await tab.locator("#pad-call").innerText(), "Bo, what did you roll?");
});

test("a computer rolls by itself, and gets no card", async () => {
  const tab = await openTab();
  await tab.goto(makePage(`size 12\n${[1, 2, 3, 4, 5, 6].map((at) => `words ${at} Why?`).join("\n")}`));
  await tab.getByLabel("Computer").first().check();
  await press(tab, "Play");
  await tab.getByRole("button", { name: "Player 2, roll!" }).waitFor();
  assert.match(await readNews(tab), /^Computer rolled \d, to \d\.$/);
});

test("a reload loses nothing, and boards do not share a game", async () => {
  const tab = await openTab();
  const address = makePage(CLASSIC);
  await tab.goto(`${address}#players=Ana,Bo&rolls=1,4`);
  await press(tab, "Ana, roll!");
  const squares = await readSquares(tab);
  await tab.reload();
  assert.deepEqual(await readSquares(tab), squares);
  await tab.goto(makePage(QUIZ));
  assert.deepEqual([await tab.locator("#form").isVisible(), await readSquares(tab)], [true, []]);
  await tab.goto(`${address}#rolls=3,7`);
  assert.match(await tab.locator("#notice").innerText(), /Face 2 in the address, "7", is not/);
  assert.deepEqual(await readSquares(tab), squares);
});

test("with no storage it plays on, and says so", async () => {
  const tab = await openTab();
  await tab.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await beginWithRealDice(tab, makePage(QUIZ));
  await press(tab, "3");
  assert.deepEqual(await readSquares(tab), [3, 0]);
  assert.match(await tab.locator("#notice").innerText(), /keeps nothing/);
});

test("every text stays text", async () => {
  const text = '</script><!--<img src=x onerror="alert(1)"> \\ &amp;';
  const tab = await openTab();
  const address = makePage(`title ${text}\nsize 12\nwords 4 ${text}\nanswer 4 ${text}`);
  await tab.goto(`${address}#players=${encodeURIComponent(text)}&rolls=4`);
  assert.deepEqual([await tab.title(), await tab.locator("#players bdi").textContent()], [text, text]);
  assert.deepEqual(await tab.locator("dd").last().locator("> *").allTextContents(), [text, text]);
  assert.equal(await tab.locator("img").count(), 0);
});

test("squares run back and forth, with each token and jump on its own", async () => {
  const tab = await openTab();
  await tab.goto(`${makePage(QUIZ)}#players=Ana&rolls=5`);
  const boxes = await tab.$$eval("#view .square", (all) => all.map((at) => at.getBoundingClientRect().toJSON()));
  const findSquare = (x, y) => boxes.findIndex((at) => x > at.left && x < at.right && y > at.top && y < at.bottom);
  const token = await tab.locator("[data-seat] .badge").boundingBox();
  const arrow = await tab.locator("#view g.ladder .arrow").boundingBox();
  assert.deepEqual([token, arrow].map((at) => findSquare(at.x + at.width / 2, at.y + at.height / 2)), [5, 9]);
  assert.ok(boxes[2].x > boxes[1].x && boxes[5].y < boxes[4].y && boxes[6].x < boxes[5].x);
  assert.deepEqual(await tab.locator("#view .sign").allTextContents(), ["▲ 9", "■", "▼ 3", "★"]);
});

test("a name is corrected in mid-game, and computers that are left can be skipped", async () => {
  const tab = await openTab();
  await tab.goto(`${makePage("size 100\nplaces\n2 100")}#players=Anna,Bo,Cy&rolls=2`);
  assert.equal(await tab.locator("#skip").isVisible(), false);
  await press(tab, "New game");
  await pause();
  await tab.getByLabel("Name of player 1").fill("Ana");
  await tab.getByLabel("Computer").nth(1).check();
  await tab.getByLabel("Computer").nth(2).check();
  await press(tab, "Go on with these names");
  await press(tab, "Skip to the end");
  assert.match(await tab.locator("#cheer").innerText(), /Ana wins!.*2nd.*3rd/s);
});
