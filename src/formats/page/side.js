/* What stands beside the board: the players, the dice and the big button. */
import { BOARD } from "./data.js";
import { byId, make, makeText } from "./dom.js";
import { isFace, isOver } from "./game.js";
import { nameOf } from "./news.js";
import { getColour, makeBadge } from "./tokens.js";

/* For each face, its pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function makeDie(face) {
  if (BOARD.weights.length > PIPS.length) {
    return make("span", "die", make("b", "", `${face}`));
  }
  const pips = PIPS[face - 1].map((place) => {
    const pip = make("i", "");
    pip.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
    return pip;
  });
  return make("span", "die", ...pips);
}

/** @param {number[]} faces */
export function showDice(faces) {
  byId("dice").replaceChildren(...faces.map(makeDie));
}

/**
 * @param {import("./game.js").Player[]} players
 * @param {number} seat
 * @param {string} note
 */
export function makePlayerRow(players, seat, note) {
  return make("li", "", makeBadge(players, seat), makeText("bdi", players[seat].name), note);
}

/**
 * @param {import("./game.js").Game} game
 * @param {import("./game.js").Position} position
 */
export function showSide({ players, hasRealDice }, position) {
  const { seat, squares, waits, move } = position;
  const rows = squares.map((square, at) => makePlayerRow(players, at, `${waits[at] ? "waits on " : ""}${square}`));
  byId("players").replaceChildren(...rows);
  const name = nameOf(players[seat]);
  let call = players[seat].isComputer ? `${name} rolls…` : `${name}, roll!`;
  if (isOver(position)) {
    call = "Who won?";
  } else {
    rows[seat].setAttribute("aria-current", "true");
    rows[seat].scrollIntoView({ block: "nearest" });
  }
  const isAsked = move?.verdict === "open";
  byId("call").textContent = isAsked ? `${name}, answer!` : call;
  byId("pad-call").textContent = `${name}, what did you roll?`;
  byId("roll").style.setProperty("--colour", getColour(seat));
  byId("roll").hidden = hasRealDice && !players[seat].isComputer && !isOver(position) && !isAsked;
  byId("pad").hidden = !byId("roll").hidden;
  showDice(move?.faces ?? []);
}

/** @param {(face: number) => void} onFace */
export function setUpPad(onFace) {
  for (const face of BOARD.weights.map((_, index) => index + 1).filter(isFace)) {
    const button = make("button", "main", `${face}`);
    button.addEventListener("click", () => onFace(face));
    byId("pad").append(button);
  }
}
