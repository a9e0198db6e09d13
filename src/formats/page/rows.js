/* The rows of the teacher's table: which are headings, which are at fault, and their squares. */
import { FOR_QUESTIONS, HEADINGS } from "./data.js";
import { dealSquares } from "./questions.js";

/**
 * @typedef {object} Row
 * @property {string[]} cells A question, its answer, and any spare cells.
 * @property {number} [square] Once the question has been dealt.
 * @property {boolean} [isHeading] If the teacher has said so, or said not.
 */

const MOST_CHARACTERS = 200;

/** @param {string} text */
function tidy(text) {
  return text.replace(/\p{Cc}/gu, " ").replace(/[\u202a-\u202e\u2066-\u2069]/g, "").trim();
}

/** @param {Row} row */
export function isEmpty({ cells }) {
  return cells.every((cell) => tidy(cell) === "");
}

/**
 * The columns that a row names for the questions and for the answers, with -1 for none. A name such
 * as "Correct answer" goes before a name such as "Back", which must be the whole cell.
 * @param {string[]} cells
 */
function findColumns(cells) {
  const names = cells.map((cell) => cell.toLowerCase().split(/[\s:()/]+/).filter(Boolean));
  return HEADINGS.map(({ words, wholeCells }) => {
    const named = names.map((name) => name.length <= 3 && name.some((word) => words.includes(word))).lastIndexOf(true);
    return named >= 0 ? named : names.findIndex((name) => wholeCells.includes(name.join(" ")));
  });
}

/**
 * A row is a heading if it names both columns. In row 1, a plain "Question" or "Answer" is enough.
 * @param {Row} row
 * @param {number} index
 */
export function isHeading({ cells, square, isHeading: isSaidToBe }, index) {
  const [question, answer] = findColumns(cells);
  const hasPlainName = cells.some((cell) => HEADINGS.some(({ words }) => words.includes(tidy(cell).toLowerCase())));
  const hasNames = (question >= 0 && answer >= 0 && question !== answer) || (index === 0 && hasPlainName);
  return isSaidToBe ?? (hasNames && square === undefined && !cells.join("").includes("?"));
}

/**
 * Puts the cells in the table from that row and column on. If these rows have a heading, it says
 * which of their columns goes first and which second.
 * @param {Row[]} rows
 * @param {string[][]} lines
 * @param {number} top
 * @param {number} left
 */
export function fillCells(rows, lines, top, left) {
  lines.forEach((cells, line) => (rows[top + line] ??= { cells: ["", ""] }).cells.splice(left, cells.length, ...cells));
  const filled = rows.slice(top, top + lines.length);
  const heading = filled.find(isHeading)?.cells ?? [];
  const [question, answer] = findColumns(heading);
  const order = [...heading.keys()].filter((column) => column !== question && column !== answer);
  order.splice(0, 0, ...(question >= 0 ? [question] : []));
  order.splice(1, 0, ...(answer >= 0 && answer !== question ? [answer] : []));
  filled.forEach((row) => row.cells.splice(0, order.length, ...order.map((column) => row.cells[column] ?? "")));
}

/**
 * @param {Row} row
 * @returns {string} What keeps it off the board, or "".
 */
function findFault({ cells }) {
  const [words, answer, ...spare] = cells.map(tidy);
  const longest = Math.max([...words].length, [...answer].length);
  if (spare.some(Boolean)) {
    return "Keep only a column of questions and a column of answers. Remove the others, with the buttons above.";
  }
  if (words === "") {
    return "This answer needs a question.";
  }
  return longest > MOST_CHARACTERS ? `This has ${longest} characters, and a card holds ${MOST_CHARACTERS}.` : "";
}

/**
 * The questions that are fit for the board, with their squares, and what is wrong with the others.
 * @param {Row[]} rows
 */
export function dealRows(rows) {
  const wanted = rows.filter((row, index) => !isEmpty(row) && !isHeading(row, index));
  const taken = wanted.flatMap(({ square }) => square ?? []);
  const room = new Set([...FOR_QUESTIONS, ...taken]).size;
  const waiting = wanted.filter(({ square }) => square === undefined);
  const extra = waiting.splice(room - taken.length);
  const squares = dealSquares(waiting.length, taken);
  const noSquare = `No square is left for this. The board has room for ${room} questions.`;
  const faults = new Map(wanted.map((row) => [row, extra.includes(row) ? noSquare : findFault(row)]));
  const questions = wanted.filter((row) => !faults.get(row)).map((row) =>
    ({ square: row.square ?? squares[waiting.indexOf(row)], words: tidy(row.cells[0]), answer: tidy(row.cells[1]) || undefined }));
  return { questions, count: wanted.length, room, extra, faults };
}

/**
 * @param {import("./questions.js").Question[]} questions
 * @returns {Row[]}
 */
export function toRows(questions) {
  const rows = questions.map(({ square, words, answer = "" }) => ({ cells: [words, answer], square }));
  return rows.sort((first, second) => first.square - second.square);
}
