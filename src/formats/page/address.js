/* A game in the page's address: "#players=Ana,Bo&rolls=3,6,1". */
import { BOARD } from "./data.js";
import { MOST_PLAYERS, advance, findPosition, isFace, isOver } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {string | null} list */
function splitList(list) {
  return list ? list.split(",").map((item) => item.trim()) : [];
}

/**
 * Returns the game, or a message that says what is wrong, or nothing if the address has no game.
 * @param {string} hash
 * @returns {Game | string | undefined}
 */
export function readAddress(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (!fields.has("players") && !fields.has("rolls")) {
    return undefined;
  }
  const names = splitList(fields.get("players") ?? "Player 1,Player 2");
  if (names.length === 0 || names.length > MOST_PLAYERS || names.includes("")) {
    return `The address must name 1 to ${MOST_PLAYERS} players, with commas between them.`;
  }
  const faces = splitList(fields.get("rolls"));
  const bad = faces.findIndex((face) => !/^\d+$/.test(face) || !isFace(Number(face)));
  if (bad >= 0) {
    const face = faces[bad].slice(0, 20);
    return `Face ${bad + 1} in the address, "${face}", is not one that the dice can show.`;
  }
  if (faces.length % BOARD.dice !== 0) {
    return `The last roll in the address needs a face for each of its ${BOARD.dice} dice.`;
  }
  /** @type {Game} */
  const game = {
    players: names.map((name) => ({ name, isComputer: false })),
    hasRealDice: false,
    rolls: [],
    link: JSON.stringify([names, faces]),
  };
  const position = findPosition(game);
  for (let at = 0; at < faces.length && !isOver(position); at += BOARD.dice) {
    game.rolls.push({ faces: faces.slice(at, at + BOARD.dice).map(Number), verdict: "right" });
    advance(position, game.rolls[game.rolls.length - 1]);
  }
  return game;
}
