/* The page's moves are those of `chutes play`. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { chutes, makePage, openTab } from "./support.js";

function makeRandom(seed) {
  let state = seed * 7919 + 1;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

function makeBoard(random) {
  const pick = (...choices) => choices[random(choices.length)];
  const size = 20 + random(25);
  const dice = pick(1, 1, 2, 3);
  const again = pick("never", ...Array(3).fill(dice === 1 ? "six" : "doubles"));
  const sixes = again === "never" ? "play" : pick("play", "end", "cancel", "restart");
  const free = Array.from({ length: size - 2 }, (_, index) => index + 2);
  const take = () => free.splice(random(free.length), 1)[0];
  const jumps = Array.from({ length: 6 }, () => [take(), random(size)]).filter(([a, b]) => a !== b);
  return [
    `size ${size}\ndice ${dice}d3\nagain ${again}\nthree-sixes ${sixes}`,
    `overshoot ${pick("stay", "win", "bounce")}\nmiss-turn ${take()},${take()}\nwords ${take()} Why?`,
    sixes === "play" ? `roll-again ${take()}` : "",
    pick("", "start 1", `enter ${dice + 1},${3 * dice}`),
    pick("", "weights 1,1,3"),
    ...["chain", "bump", "places"].map((rule) => pick("", rule)),
    ...jumps.map((jump) => jump.join(" ")),
  ].join("\n");
}

/* A random board may have a trap or a loop, which `play` refuses. */
function play(board, players, seed) {
  try {
    const lines = chutes(`play --json --board - --players ${players} --seed ${seed}`, board);
    return lines.trim().split("\n").map((line) => JSON.parse(line));
  } catch (error) {
    assert.match(error.stderr, /trap|loop|never|cannot be won/);
    return [];
  }
}

/* In the page: gives the address one more roll at a time, and lists where the tokens then stand. */
async function replay({ names, moves }) {
  const seen = [];
  for (let count = 1; count <= moves.length; count++) {
    const shown = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = `players=${names}&rolls=${moves.slice(0, count).flatMap((move) => move.dice)}`;
    await shown;
    seen.push([...document.querySelectorAll("[data-seat]")].map((token) => +token.dataset.square));
  }
  return seen;
}

test("seeded games on random boards agree move for move", async () => {
  const tab = await openTab();
  const kinds = new Set();
  let games = 0;
  for (let seed = 0; games < Number(process.env.PAGE_GAMES ?? 15); seed++) {
    const board = makeBoard(makeRandom(seed));
    const names = ["A", "B", "C", "D"].slice(0, 1 + (seed % 4));
    const moves = play(board, names.length, seed);
    const result = moves.pop();
    if (result === undefined || moves.length > 90) {
      continue;
    }
    games++;
    const start = board.includes("start 1") ? 1 : 0;
    const squares = names.map(() => start);
    const wanted = moves.map((move) => {
      Object.keys(move).forEach((key) => kinds.add(key));
      squares[move.seat - 1] = move.to;
      move.bumped?.forEach((seat) => (squares[seat - 1] = start));
      return [...squares];
    });
    await tab.goto(makePage(board));
    assert.deepEqual(await tab.evaluate(replay, { names, moves }), wanted, board);
    const standings = await tab.locator("#cheer[open] bdi").allTextContents();
    const places = (result.places ?? [result.winner]).map((seat) => names[seat - 1]);
    assert.deepEqual(standings.slice(0, places.length), places, board);
  }
  assert.ok(["penalty", "bumped", "misses_turn", "words"].every((kind) => kinds.has(kind)));
});
