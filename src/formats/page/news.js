/* What happened, in short sentences. */
import { BOARD, LAST, NOT_ENTERED } from "./data.js";
import { isOver } from "./game.js";
import { listCharacters } from "./text.js";

/** @typedef {import("./game.js").Player} Player */

export const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const LONGEST_NAME = 20; /* in a sentence */

/**
 * Keeps a name in another script from turning the sentence round it.
 * @param {Player} player
 */
export function nameOf({ name }) {
  const characters = listCharacters(name);
  const short = characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  return /^[ -\u052f]*$/.test(name) ? short : `\u2068${short}\u2069`;
}

/** @param {import("./game.js").Move} move */
function tellLanding({ from, sum, landed, to, isPenalty }) {
  if (isPenalty) {
    return `. That is the third in one turn, so it ends on ${to}.`;
  }
  if (landed < 0) {
    return landed === NOT_ENTERED ? ", and cannot start yet." : `, too many, and stays on ${to}.`;
  }
  let text = from + sum > LAST && landed !== LAST ? `, and bounces back from ${LAST} to ${landed}.` : `, to ${landed}.`;
  for (let square = landed; square !== to; square = BOARD.squares[square].jump) {
    const { jump } = BOARD.squares[square];
    text += jump > square ? ` Up the ladder to ${jump}!` : ` Down the chute to ${jump}!`;
  }
  return text;
}

/**
 * @param {Player[]} players
 * @param {import("./game.js").Move} move
 */
export function tellRoll(players, move) {
  return `${nameOf(players[move.seat])} rolled ${move.faces.join(" + ")}${tellLanding(move)}`;
}

/**
 * @param {Player[]} players
 * @param {import("./game.js").Position} position
 * @param {import("./game.js").Move} move
 */
export function tellMove(players, position, move) {
  const name = nameOf(players[move.seat]);
  const missed = move.skipped.map((seat) => `${nameOf(players[seat])} misses this turn.`);
  if (move.verdict === "wrong") {
    return [`Not this time. ${name} goes back to ${move.from}.`, ...missed].join(" ");
  }
  const news = [tellRoll(players, move)];
  if (move.bumped >= 0) {
    news.push(`${nameOf(players[move.bumped])} is bumped back to the start.`);
  }
  if (move.landed >= 0 && BOARD.squares[move.to].miss) {
    news.push(`${name} must miss a turn.`);
  }
  if (move.verdict === "right" && move.rollsAgain && move === position.moves.at(-1)) {
    news.push("Roll again!");
  }
  if (move.verdict === "right" && move.to === LAST) {
    const place = position.finished.indexOf(move.seat);
    news.push(place === 0 ? `${name} has won!` : `${name} comes ${PLACES[place]}!`);
    if (!isOver(position)) {
      news.push("The others play on.");
    }
  }
  return [...news, ...missed].join(" ");
}

/**
 * Computers roll too soon for anyone to read, so their moves stay until a person rolls.
 * @param {Player[]} players
 * @param {import("./game.js").Position} position
 */
export function listRecentMoves(players, { moves }) {
  const recent = moves.slice(-3 * players.length);
  return recent.slice(Math.max(recent.map(({ seat }) => players[seat].isComputer).lastIndexOf(false), 0));
}
