/* A press does what the person meant, once. The tests mostly wait, so they run side by side. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { QUIZ, beginWithRealDice, enterFast, makePage, openTab, press, readRolls, readSquares, tapFast, type } from "./support.js";

/* The page's own die always shows 4, which on the quiz's board brings a card. */
async function begin(reducedMotion, board, rolls = "") {
  const tab = await openTab({ reducedMotion, viewport: { width: 640, height: 360 } });
  await tab.addInitScript(() => (Math.random = () => 0.55));
  await tab.goto(`${makePage(board)}#players=Ana,Bo&rolls=${rolls}`);
  return tab;
}

/* A walk then lasts until something ends it. */
async function stopAnimations(tab) {
  await (await tab.context().newCDPSession(tab)).send("Animation.setPlaybackRate", { playbackRate: 0 });
}

for (const motion of ["reduce", "no-preference"]) {
  describe(`with motion: ${motion}`, { concurrency: 4 }, () => {
    test("drumming on the big button rolls once", async () => {
      const tab = await begin(motion, "size 100");
      await tapFast(tab, "Ana, roll!", 5);
      await tab.getByRole("button", { name: "Bo, roll!" }).waitFor();
      assert.deepEqual(await readRolls(tab), ["4"]);
      await type(tab, "Space");
      assert.deepEqual(await readRolls(tab), ["4", "4"]);
    });

    test("a double tap on a face gives it once", async () => {
      const tab = await openTab({ reducedMotion: motion });
      await beginWithRealDice(tab, makePage("size 100"));
      await tapFast(tab, "3");
      assert.deepEqual([await readRolls(tab), await tab.locator("#notice").textContent()], [["3"], "That 3 came too soon, and did not count."]);
    });

    test("with two dice, two quick taps are a double", async () => {
      const tab = await openTab({ reducedMotion: motion });
      await beginWithRealDice(tab, makePage("size 100\ndice 2d6"));
      await tapFast(tab, "3");
      assert.deepEqual(await readRolls(tab), ["3+3"]);
    });

    test("Space rolls after any press with the mouse", async () => {
      const tab = await begin(motion, "size 100", "1,2,3");
      await tapFast(tab, "Undo");
      assert.match(await tab.locator("#notice").innerText(), /press came too soon/);
      await type(tab, "Space");
      await tab.getByRole("button", { name: "Bo, roll!" }).waitFor();
      await press(tab, "New game");
      await press(tab, "Cancel");
      await type(tab, "Space");
      assert.deepEqual(await readRolls(tab), ["1", "2", "4", "4"]);
    });

    test("a second press does not fall through a card", async () => {
      const tab = await begin(motion, QUIZ);
      const presses = [
        [() => tapFast(tab, "Undo the roll"), []],
        [() => tapFast(tab, "Wrong: go back"), ["4"]],
        [() => tab.locator("#right").focus().then(() => enterFast(tab)), ["4", "4"]],
      ];
      for (const [hurried, rolls] of presses) {
        await tab.locator("#roll").focus();
        await enterFast(tab);
        await tab.locator("#card").waitFor();
        await hurried();
        assert.deepEqual([await readRolls(tab), await tab.locator("#card").isVisible()], [rolls, false]);
      }
    });

    test("Enter twice on Undo takes back one roll, and throws none", async () => {
      const tab = await begin(motion, "size 100", "1,2");
      await tab.locator("#undo").focus();
      await enterFast(tab);
      assert.deepEqual([await readRolls(tab), await tab.locator(":focus").textContent()], [["1"], "Undo"]);
    });

    test("holding Enter on New game only opens the form", async () => {
      const tab = await begin(motion, "size 100", "1,2");
      await tab.locator("#new").focus();
      await enterFast(tab, 8, true);
      assert.deepEqual([await readRolls(tab), await tab.locator("#form").isVisible()], [["1", "2"], true]);
    });

    test("a computer's roll leaves the focus alone", async () => {
      const tab = await openTab({ reducedMotion: motion });
      await tab.goto(makePage("size 100"));
      await tab.getByLabel("Computer").first().check();
      await press(tab, "Play");
      await tab.locator("#new").focus();
      await tab.getByRole("button", { name: "Player 2, roll!" }).waitFor();
      assert.equal(await tab.locator(":focus").textContent(), "New game");
    });

    test("a 7 gets a message, and Undo takes back only a wrong first face", async () => {
      const tab = await openTab({ reducedMotion: motion });
      await beginWithRealDice(tab, makePage("size 100\ndice 2d6"));
      await type(tab, "7");
      assert.match(await tab.locator("#notice").innerText(), /has no 7/);
      await tab.keyboard.type("11");
      await tab.getByText("Bo, what did you roll?").last().waitFor({ state: "attached" });
      await type(tab, "5");
      await press(tab, "Undo");
      await type(tab, "2");
      await tab.keyboard.press("3");
      assert.deepEqual(await readRolls(tab), ["1+1", "2+3"]);
    });
  });
}

describe("while a token walks", { concurrency: 4 }, () => {
  test("a double tap hurries it, and does not land on the card", async () => {
    const tab = await begin("no-preference", QUIZ);
    await stopAnimations(tab);
    await press(tab, "Ana, roll!");
    await tapFast(tab, "Ana moves");
    assert.deepEqual([await readRolls(tab), await tab.locator("#card").isVisible()], [["4"], true]);
  });

  test("Undo and New game act at once", async () => {
    const tab = await begin("no-preference", QUIZ);
    await stopAnimations(tab);
    await press(tab, "Ana, roll!");
    await tab.locator("#undo").click();
    assert.deepEqual([await readRolls(tab), await readSquares(tab)], [[], [0, 0]]);
    await press(tab, "Ana, roll!");
    await tab.locator("#new").click();
    assert.deepEqual(await tab.$$eval("dialog[open]", (all) => all.map(({ id }) => id)), ["form"]);
    await press(tab, "Cancel");
    await tab.locator("#card").waitFor();
  });

  test("a face is not dropped in silence", async () => {
    const tab = await openTab({ reducedMotion: "no-preference" });
    await beginWithRealDice(tab, makePage("size 100"));
    await stopAnimations(tab);
    await type(tab, "3");
    await type(tab, "5");
    assert.deepEqual(await readRolls(tab), ["3"]);
    assert.equal(await tab.locator("#notice").innerText(), "That 5 came too soon, and did not count.");
  });
});
