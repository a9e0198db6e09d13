/* The card with a question, and the celebration. */
import { BOARD } from "./data.js";
import { byId, dialogById } from "./dom.js";
import { nameOf } from "./news.js";
import { makePlayerRow } from "./side.js";
import { getColour } from "./tokens.js";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/**
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Move} move
 */
export function showCard(players, { seat, to }) {
  const { words = "", answer } = BOARD.squares[to];
  const card = dialogById("card");
  /* The longer the text, the smaller its type, from a size that fills the card. */
  const length = Math.max(words.length + (answer ?? "").length, 14);
  card.style.setProperty("--type", `max(1.3rem, ${52 / Math.sqrt(length)}vmin)`);
  card.style.setProperty("--colour", getColour(seat));
  byId("asked").textContent = `${nameOf(players[seat])}, on square ${to}`;
  byId("question").textContent = words;
  byId("answer").textContent = "";
  byId("reveal").hidden = answer === undefined;
  byId("reveal").onclick = () => {
    byId("answer").textContent = answer ?? "";
  };
  card.showModal();
}

/**
 * Those who have not finished stand by their squares, and share a place if they share one.
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Position} position
 */
export function showCheer(players, { finished, squares }) {
  const others = [...squares.keys()].filter((seat) => !finished.includes(seat));
  others.sort((first, second) => squares[second] - squares[first]);
  const rows = [
    ...finished.map((seat, place) => makePlayerRow(players, seat, PLACES[place])),
    ...others.map((seat) => {
      const place = squares.filter((square) => square > squares[seat]).length;
      return makePlayerRow(players, seat, `${PLACES[place]}, on ${squares[seat]}`);
    }),
  ];
  byId("winner").textContent = `${nameOf(players[finished[0]])} wins!`;
  byId("standings").replaceChildren(...rows);
  dialogById("cheer").style.setProperty("--colour", getColour(finished[0]));
  dialogById("cheer").showModal();
}
