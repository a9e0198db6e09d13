/* The card with a question, and the celebration. */
import { getColour, makeBadges } from "./badges.js";
import { byId, dialogById, make } from "./dom.js";
import { shutGate } from "./gate.js";
import { PLACES, nameOf, tellRoll } from "./news.js";
import { findCard } from "./questions.js";
import { makeText, setText, shrinkToFit } from "./text.js";

const SMALLEST_CARD_PIXELS = 14;

/**
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Move[]} moves
 */
export function showCard(players, moves) {
  const move = moves[moves.length - 1];
  const { words, answer } = findCard(players, moves);
  const card = dialogById("card");
  /* The longer the text, the smaller its type, from a size that fills the card. */
  const length = Math.max(words.length + (answer ?? "").length, 14);
  card.style.setProperty("--type", `max(1.3rem, ${52 / Math.sqrt(length)}vmin)`);
  card.style.setProperty("--colour", getColour(move.seat));
  byId("asked").textContent = tellRoll(players, move);
  setText(byId("question"), words);
  byId("answer").textContent = "";
  byId("reveal").hidden = answer === undefined;
  byId("reveal").onclick = () => {
    setText(byId("answer"), answer ?? "");
    shrinkToFit(byId("card-text"), SMALLEST_CARD_PIXELS);
    shutGate(card); /* The answer has moved the buttons. */
  };
  card.showModal();
  shrinkToFit(byId("card-text"), SMALLEST_CARD_PIXELS);
}

/**
 * Those who have not finished stand by their squares, and share a place if they share one.
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Position} position
 */
export function showCheer(players, { finished, squares }) {
  const others = [...squares.keys()].filter((seat) => !finished.includes(seat));
  others.sort((first, second) => squares[second] - squares[first]);
  const badges = makeBadges(players);
  const rows = [...finished, ...others].map((seat, place) => {
    const ahead = squares.filter((square) => square > squares[seat]).length;
    const note = place < finished.length ? PLACES[place] : `${PLACES[ahead]}, on ${squares[seat]}`;
    return make("li", "player", badges[seat], makeText("bdi", players[seat].name), note);
  });
  byId("winner").textContent = `${nameOf(players[finished[0]])} wins!`;
  byId("standings").replaceChildren(...rows);
  dialogById("cheer").style.setProperty("--colour", getColour(finished[0]));
  dialogById("cheer").showModal();
}
