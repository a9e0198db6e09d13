/* Everyone can find their token and their button, on any screen. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { makePage, openTab, pause, press, readNews } from "./support.js";

const SCREENS = [[360, 640], [640, 360], [768, 1024], [1920, 1080]];
const EIGHT = `${"W".repeat(40)},B,C,D,E,F,G,H`;

/* Those that are not wholly on the screen, or that something else covers or cuts off. */
function listHidden(tab, selector) {
  return tab.$$eval(selector, (all) => {
    const shows = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const points = [[0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8]];
      return points.every(([right, down]) => element.contains(document.elementFromPoint(x + right * width, y + down * height)));
    };
    return all.length === 0 ? ["there are none"] : all.filter((element) => !shows(element)).map((element) => element.textContent);
  });
}

test("initials that clash take two letters, and a flag or an accent is one character", async () => {
  const tab = await openTab();
  await tab.goto(`${makePage("size 30")}#players=Ana,Ava,Player 2,Player 1,🇫🇷 Luc,E\u0301mile,Bo,bo`);
  assert.deepEqual(await tab.locator("[data-seat]").allTextContents(), ["An", "Av", "P2", "P1", "🇫🇷", "É", "B1", "B2"]);
});

test("no token covers another, however many share a square", async () => {
  const tab = await openTab({ viewport: { width: 360, height: 640 } });
  for (const board of ["size 100", "size 30\ncolumns 2"]) {
    const address = makePage(board);
    for (let count = 0; count <= 8; count++) {
      await tab.goto("about:blank");
      await tab.goto(`${address}#players=${EIGHT}&rolls=${Array(count).fill(1)}`);
      assert.deepEqual(await listHidden(tab, ".token .badge"), [], `${count} on ${board}`);
      assert.ok((await tab.locator(".token .badge").first().boundingBox()).width >= 12);
    }
  }
});

test("the players, the buttons and the token in turn are in view on every screen", async () => {
  const large = `${makePage("size 1000\n3 777\n4 1000")}#players=${EIGHT}&rolls=1,3`;
  for (const [width, height] of SCREENS) {
    const tab = await openTab({ viewport: { width, height }, hasTouch: true });
    await tab.goto(large);
    assert.deepEqual(await listHidden(tab, ".in-turn .badge, #players li, #roll, #side .buttons button"), []);
    await tab.locator("#players li").nth(1).tap();
    assert.deepEqual(await listHidden(tab, '[data-seat="2"] .badge'), []);

    await press(tab, "New game");
    assert.deepEqual(await listHidden(tab, "#begin, #cancel"), []);
    await pause();
    await tab.getByLabel("We have real dice").check();
    await press(tab, "Play");
    assert.deepEqual(await listHidden(tab, "#faces button, #players li, #switch, #undo"), []);
    await press(tab, "4");
    assert.match(await readNews(tab), /^W{19}… rolled 4/);
    assert.deepEqual(await listHidden(tab, "#cheer button, #standings li"), []);
  }
});

test("a long name stays inside the big button", async () => {
  const tab = await openTab({ viewport: { width: 640, height: 360 } });
  await tab.goto(`${makePage("size 100\ndice 3d6")}#players=B,${"W".repeat(40)}&rolls=1,2,3`);
  assert.ok(await tab.$eval("#call", (call) => call.scrollHeight <= call.clientHeight + 1));
  assert.deepEqual(await listHidden(tab, "#call, .die"), []);
});

test("a small phone shows the whole board and every name, whatever else is on the screen", async () => {
  const tab = await openTab({ viewport: { width: 360, height: 560 } });
  await tab.goto(`${makePage("size 100\ndice 1d8\nmiss-turn 2\n3 99")}#players=Ana,Bo,Cy,Di,Ed&rolls=1`);
  await press(tab, "Print");
  await tab.locator('#paper [data-label="title"]').fill("Changed");
  await press(tab, "Back to the game");
  await press(tab, "New game");
  await pause();
  await tab.getByLabel("We have real dice").check();
  await press(tab, "Play");
  const everything = "#view .number, .token .badge, #faces button, #side .buttons button, #table .origin button";
  await tab.addStyleTag({ content: "#view svg { pointer-events: none; }" });
  assert.deepEqual(await listHidden(tab, `${everything}, #switch`), []);
  await press(tab, "2");
  assert.equal(await tab.locator("#players li").first().textContent(), "AAna■ 2");
  assert.deepEqual(await tab.$$eval("#players bdi", (all) => all.filter((name) => name.scrollWidth > name.clientWidth)), []);
});
