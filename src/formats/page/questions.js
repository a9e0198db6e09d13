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
 * Other words, such as "Hop on one leg", belong to their square.
 * @param {Question} card
 */
function isQuestion({ words, answer }) {
  return answer !== undefined || /[?？؟=]|__|\p{N} ?[-+−×x*÷/] ?\p{N}/u.test(words);
}

/**
 * The question of the latest card. It follows from the moves alone, so Undo and a reload give the
 * same. In place of one that was asked already comes the earliest that was not, since the tokens
 * have passed those.
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Move[]} moves
 */
export function findCard(players, moves) {
  const cards = listQuestions();
  const spare = cards.filter((card) => isQuestion(card) && BOARD.squares[card.square].jump === card.square);
  const asked = new Set();
  const wasAsked = (/** @type {Question} */ { words, answer }) => asked.has(`${words}\t${answer}`);
  let card = cards[0];
  for (const { to } of moves.filter((move) => bringsCard(players, move))) {
    card = cards.filter(({ square }) => square === to)[0];
    if (isQuestion(card) && wasAsked(card)) {
      card = spare.find((other) => !wasAsked(other)) ?? card;
    }
    asked.add(`${card.words}\t${card.answer}`);
  }
  return card;
}
