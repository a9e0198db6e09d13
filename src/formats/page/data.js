/* The board and its move table, as BoardHtml.c wrote them. */
import { byId } from "./dom.js";

/**
 * @typedef {object} Square
 * @property {number} column
 * @property {number} row From the top.
 * @property {number} jump Where the jump from it ends, or the square itself.
 * @property {number} rest Where a token that lands here comes to rest.
 * @property {number[]} landings For each sum, from the least: a square, or why it is blocked.
 * @property {number} penalty Where a third six puts a token from here.
 * @property {boolean} [bumps] Whether a token that comes to rest here bumps another.
 * @property {boolean} [miss]
 * @property {boolean} [again]
 * @property {string} [words]
 * @property {string} [answer]
 *
 * @typedef {object} Board
 * @property {string} title
 * @property {string} rules In sentences.
 * @property {number} columns
 * @property {number} rows
 * @property {number} start
 * @property {number} dice
 * @property {number[]} weights For each face.
 * @property {number[]} againFaces Those that earn another roll when all the dice show them.
 * @property {number} mostSixes In a turn, before the penalty; 0 if there is none.
 * @property {boolean} places
 * @property {Square[]} squares
 * @property {Record<string, string>} [labels] In a saved copy, the texts that were reworded.
 */

export const BOARD_TEXT = byId("board-data").textContent ?? "";

/** @type {Board} */
export const BOARD = JSON.parse(BOARD_TEXT);
export const LAST = BOARD.squares.length - 1;

/* The squares that a question can be dealt to. */
export const FOR_QUESTIONS = (byId("board-data").dataset.forQuestions?.match(/\d+/g) ?? []).map(Number);

/** @type {{words: string[], wholeCells: string[]}[]} What names the column of questions, and that of answers. */
export const HEADINGS = (byId("board-data").dataset.headings ?? "").split(";").map((names) => {
  const [words, wholeCells] = names.split(",").map((list) => list.split(" "));
  return { words, wholeCells };
});

/* In place of a landing. Any other number below 0 means that the roll is too large. */
export const NOT_ENTERED = -2;

/* In place of a penalty's square. */
export const TURN_START = -1;
