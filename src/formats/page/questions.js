/* The questions on the board: putting them there, and choosing the one that a card shows. */
import { BOARD, FOR_QUESTIONS } from "./data.js";

/** @typedef {{square: number, words: string, answer?: string}} Question */

/** @returns {Question[]} */
export function listQuestions() {
  return BOARD.squares.flatMap(({ words, answer }, square) => (words === undefined ? [] : [{ square, words, answer }]));
}

/** @param {Question[]} questions */
export function placeQuestions(questions) {
  BOARD.squares.forEach((square) => (square.words = square.answer = undefined));
  questions.forEach(({ square, words, answer }) => Object.assign(BOARD.squares[square], { words, answer }));
}

/**
 * The squares for that many questions, in order and evenly, as Deck.c deals them.
 * @param {number} count
 * @param {number[]} taken
 */
export function dealSquares(count, taken) {
  const free = FOR_QUESTIONS.filter((square) => !taken.includes(square));
  const endsChute = (/** @type {number} */ end) => BOARD.squares.some(({ jump }, start) => start > end && jump === end);
  let next = 0;
  return Array.from({ length: count }, (_, index) => {
    next = Math.max(next, Math.floor(((2 * index + 1) * free.length) / (2 * count)));
    while (free.length - next > count - index && endsChute(free[next])) {
      next++;
    }
    return free[next++];
  });
}

/**
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Move} move
 */
export function bringsCard(players, { seat, landed, to }) {
  return landed >= 0 && BOARD.squares[to].words !== undefined && !players[seat].isComputer;
}

/**
 * The question of the latest card. It follows from the moves alone, so Undo and a reload give the
 * same. In place of one that was asked already comes the earliest that was not, since the tokens
 * have passed those. One with an answer goes before one without.
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Move[]} moves
 */
export function findCard(players, moves) {
  const questions = listQuestions();
  const spare = questions.filter(({ square }) => BOARD.squares[square].jump === square);
  const asked = new Set();
  let card = questions[0];
  for (const { to } of moves.filter((move) => bringsCard(players, move))) {
    card = questions.filter(({ square }) => square === to)[0];
    if (card.answer !== undefined && asked.has(card.words)) {
      const fresh = spare.filter(({ words }) => !asked.has(words));
      card = fresh.find(({ answer }) => answer !== undefined) ?? fresh[0] ?? card;
    }
    asked.add(card.words);
  }
  return card;
}
