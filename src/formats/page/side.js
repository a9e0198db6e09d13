/* What stands beside the board: the players, the news, the dice and the big button. */
import { getColour, makeBadges } from "./badges.js";
import { BOARD, LAST } from "./data.js";
import { byId, findAll, make } from "./dom.js";
import { isOver } from "./game.js";
import { LABELS, SIGNS } from "./labels.js";
import { PLACES, listRecentMoves, nameOf, tellMove } from "./news.js";
import { makeText, shrinkToFit, spills } from "./text.js";
import { pointOutToken } from "./tokens.js";

/* For each face, its pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SMALLEST_PIXELS = 12;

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

/**
 * @param {number[]} faces
 * @param {string} call
 */
export function showCall(faces, call) {
  byId("dice").replaceChildren(...faces.map(makeDie));
  byId("call").textContent = byId("pad-call").textContent = call;
  shrinkToFit(byId("call"), SMALLEST_PIXELS);
  shrinkToFit(byId("pad-call"), SMALLEST_PIXELS);
}

/**
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Position} position
 */
function showPlayers(players, position) {
  const { seat: inTurn, squares, waits, finished } = position;
  const focused = findAll(byId("players"), "button").findIndex((row) => row === document.activeElement);
  const rows = makeBadges(players).map((badge, seat) => {
    const note = finished.includes(seat) ? PLACES[finished.indexOf(seat)] : `${waits[seat] ? `${SIGNS.miss} ` : ""}${squares[seat]}`;
    const row = make("button", "player", badge, makeText("bdi", players[seat].name), note);
    row.title = waits[seat] ? LABELS.miss : "";
    row.addEventListener("click", () => pointOutToken(seat));
    if (seat === inTurn && !isOver(position)) {
      row.setAttribute("aria-current", "true");
    }
    return row;
  });
  byId("players").replaceChildren(...rows.map((row) => make("li", "", row)));
  rows[focused]?.focus();
}

/**
 * Where they do not all fit, the oldest moves in which nobody was bumped or finished give way.
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Position} position
 */
function showNews(players, position) {
  const news = byId("news");
  const moves = listRecentMoves(players, position);
  for (let dull = 0; dull >= 0; moves.splice(dull, 1)) {
    const told = moves.map((move) => tellMove(players, position, move));
    news.textContent = told.join("\n") || `${nameOf(players[position.seat])} goes first.`;
    shrinkToFit(news, SMALLEST_PIXELS);
    dull = spills(news) ? moves.slice(0, -1).findIndex((move) => move.bumped < 0 && move.to !== LAST) : -1;
  }
}

/**
 * @param {import("./game.js").Game} game
 * @param {import("./game.js").Position} position
 */
export function showSide({ players, hasRealDice }, position) {
  const move = position.moves.at(-1);
  const player = players[position.seat];
  const name = nameOf(player);
  const needsFaces = hasRealDice && !player.isComputer && !isOver(position) && move?.verdict !== "open";
  let call = needsFaces ? `${name}, what did you roll?` : `${name}, roll!`;
  if (isOver(position)) {
    call = "Who won?";
  } else if (move?.verdict === "open") {
    call = `${name}, answer!`;
  } else if (player.isComputer) {
    call = `${name} rolls…`;
  }
  byId("roll").style.setProperty("--colour", getColour(position.seat));
  byId("roll").hidden = needsFaces;
  byId("pad").hidden = !needsFaces;
  const areOnlyComputersLeft = players.every(({ isComputer }, seat) => isComputer || position.finished.includes(seat));
  byId("skip").hidden = !areOnlyComputersLeft || isOver(position) || move?.verdict === "open";
  showPlayers(players, position);
  showCall(move?.faces ?? [], call);
  showNews(players, position);
  /* A screen reader hears each move once, and then whose turn it is. */
  const turn = isOver(position) ? "" : ` It is ${name}'s turn.`;
  byId("spoken").textContent = (move === undefined ? "" : tellMove(players, position, move)) + turn;
}
