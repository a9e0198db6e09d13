/* What just happened, in short sentences that a screen reader tells too. */
import { BOARD, LAST, NOT_ENTERED } from "./data.js";

/**
 * Keeps a name in another script from turning the sentence round it.
 * @param {import("./game.js").Player} player
 */
export function nameOf({ name }) {
  return /^[ -\u052f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** @param {import("./game.js").Move} move */
function tellLanding({ landed, to, isPenalty }) {
  if (isPenalty) {
    return `. That is the third in one turn, so it ends on ${to}.`;
  }
  if (landed < 0) {
    return landed === NOT_ENTERED ? ", and cannot start yet." : `, too many, and stays on ${to}.`;
  }
  let text = `, to ${landed}.`;
  for (let square = landed; square !== to; square = BOARD.squares[square].jump) {
    const { jump } = BOARD.squares[square];
    text += jump > square ? ` Up the ladder to ${jump}!` : ` Down the chute to ${jump}!`;
  }
  return text;
}

/**
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Position} position
 */
export function tellNews(players, { move, skipped }) {
  if (move === undefined) {
    return `${nameOf(players[0])} goes first.`;
  }
  const name = nameOf(players[move.seat]);
  const missed = skipped.map((seat) => `${nameOf(players[seat])} misses this turn.`);
  if (move.verdict === "wrong") {
    return [`Not this time. ${name} goes back to ${move.from}.`, ...missed].join(" ");
  }
  const news = [`${name} rolled ${move.faces.join(" + ")}${tellLanding(move)}`];
  if (move.bumped >= 0) {
    news.push(`${nameOf(players[move.bumped])} is bumped back to the start.`);
  }
  if (move.landed >= 0 && BOARD.squares[move.to].miss) {
    news.push(`${name} must miss a turn.`);
  }
  if (move.verdict === "right" && (move.rollsAgain || move.to === LAST)) {
    news.push(move.rollsAgain ? "Roll again!" : `${name} has finished!`);
  }
  return [...news, ...missed].join(" ");
}
