/* The page as people use it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginWithRealDice, chutes, makePage, openTab, press, readSquares } from "./support.js";

const QUIZ = "title Sums\nsize 12\nbump\nmiss-turn 6\nwords 4 7 × 8?\nanswer 4 56\n2 9\n11 3";
const CLASSIC = chutes("board --format full");

const readNews = (tab) => tab.locator("#news").textContent();

test("a card, its answer, right and wrong", async () => {
  const tab = await openTab();
  await beginWithRealDice(tab, makePage(QUIZ));
  await press(tab, "4");
  assert.match(await tab.locator("#card").innerText(), /^Ana, on square 4\s+7 × 8\?\s+Show the answer/);
  await press(tab, "Show the answer");
  assert.equal(await tab.locator("#answer").innerText(), "56");
  await press(tab, "Right");
  await tab.keyboard.press("4");
  assert.deepEqual(await readSquares(tab), [0, 4]);
  await tab.reload();
  await press(tab, "Wrong: go back");
  assert.deepEqual(await readSquares(tab), [4, 0]);
  assert.equal(await readNews(tab), "Not this time. Bo goes back to 0.");
  assert.equal(await tab.locator("[aria-current] bdi").innerText(), "Ana");
});

test("news, undo, a win, a rematch, and the game before it", async () => {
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
  await press(tab, "Undo");
  assert.deepEqual(await readSquares(tab), [12, 6]);
});

test("Space rolls, and a press during a move does not", async () => {
  const tab = await openTab({ reducedMotion: "no-preference" });
  await tab.goto(`${makePage("size 100")}#players=Ana,Bo`);
  await tab.evaluate(() => [1, 2].forEach(() => document.getElementById("roll").click()));
  await tab.getByRole("button", { name: "Bo, roll!" }).waitFor();
  assert.equal((await readSquares(tab))[1], 0);
  await tab.keyboard.press("Space");
  await tab.getByRole("button", { name: "Ana, roll!" }).waitFor();
  assert.ok((await readSquares(tab)).every((square) => square >= 1 && square <= 6));
});

test("with real dice Space gives no face, and a card can take a mistyped one back", async () => {
  const tab = await openTab();
  await beginWithRealDice(tab, makePage(QUIZ));
  await press(tab, "3");
  await tab.keyboard.press("Space");
  await tab.keyboard.press("Enter");
  assert.deepEqual(await readSquares(tab), [3, 0]);
  await tab.keyboard.press("4");
  await press(tab, "Undo the roll");
  assert.deepEqual(await readSquares(tab), [3, 0]);
  assert.equal(await tab.locator("#pad-call").innerText(), "Bo, what did you roll?");
});

test("eight players and the form's Play button are in view", async () => {
  const address = `${makePage(QUIZ)}#players=A,B,C,D,E,F,G,H`;
  for (const [width, height] of [[360, 640], [1280, 720]]) {
    const tab = await openTab({ viewport: { width, height } });
    await tab.goto(address);
    assert.ok(await tab.$eval("#players", (list) => list.scrollHeight <= list.clientHeight));
    await press(tab, "New game");
    assert.ok(await tab.$eval("#form", (form) => form.scrollHeight <= form.clientHeight));
  }
});

test("a computer rolls by itself, and gets no card", async () => {
  const tab = await openTab();
  await tab.goto(makePage(`size 12\n${[1, 2, 3, 4, 5, 6].map((at) => `words ${at} Why?`).join("\n")}`));
  await tab.getByLabel("Computer").first().check();
  await press(tab, "Play");
  await tab.getByRole("button", { name: "Player 2, roll!" }).waitFor();
  assert.match(await readNews(tab), /^Computer rolled/);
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
  assert.equal(await tab.locator("#answers dd").textContent(), `${text} — ${text}`);
  assert.equal(await tab.locator("img").count(), 0);
});

test("the button and the token are in view on every screen", async () => {
  const large = `${makePage("size 1000\n3 777")}#players=A,B,C,D,E,F,G,H&rolls=3`;
  for (const [width, height] of [[360, 640], [640, 360], [768, 1024], [1920, 1080]]) {
    const tab = await openTab({ viewport: { width, height }, hasTouch: true });
    await tab.goto(large);
    const view = await tab.locator("#view").boundingBox();
    const token = await tab.locator('[data-seat="1"] .badge').boundingBox();
    const button = await tab.locator("#open-paper").boundingBox();
    assert.ok(token.y > view.y && token.y + token.height < view.y + view.height && token.width > 20);
    assert.ok(token.x > view.x && token.x + token.width < view.x + view.width);
    assert.ok(button.y + button.height <= height && button.x + button.width <= width);
    await tab.locator("#roll").tap();
    assert.match(await readNews(tab), /^B rolled/);
  }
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
