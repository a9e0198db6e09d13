/* The rows of the teacher's table, as they are typed or pasted, and what is wrong with any. */
import { FOR_QUESTIONS } from "./data.js";
import { dealSquares } from "./questions.js";

/** @typedef {{cells: string[], square?: number}} Row A question, its answer, and any spare cells. */

const MOST_CHARACTERS = 200;

/* A spreadsheet puts quotation marks round a copied cell that holds a line break or a tab, and some
 * do round one that holds a quotation mark. Any others are part of the text. */
const CELL = /(?:"((?:[^"\t\n]*(?:""|[\t\n]))+[^"\t\n]*)"|([^\t\n]*))(\t|\n|$)/g;

/** @param {string} text */
function tidy(text) {
  return text.replace(/\p{Cc}/gu, " ").replace(/[\u202a-\u202e\u2066-\u2069]/g, "").trim();
}

/**
 * Without the columns that are empty, and the empty rows at the end.
 * @param {string} text
 */
export function cutCells(text) {
  /** @type {string[][]} */
  const lines = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r\n?/g, "\n").trimEnd().matchAll(CELL)) {
    lines[lines.length - 1].push(tidy(quoted?.replaceAll('""', '"') ?? plain));
    if (end === "") {
      break;
    }
    if (end === "\n") {
      lines.push([]);
    }
  }
  const used = new Set(lines.flatMap((cells) => [...cells.keys()].filter((column) => cells[column] !== "")));
  const columns = [...used].sort((first, second) => first - second);
  return lines.map((cells) => columns.map((column) => cells[column] ?? ""));
}

/** @param {Row} row */
export function isEmpty({ cells }) {
  return cells.every((cell) => tidy(cell) === "");
}

/**
 * Cells fill empty ones, as in a spreadsheet. Where they would cover any, they get rows at the end.
 * A row that the table has already is left out. Returns how many rows were pasted.
 * @param {Row[]} rows
 * @param {string[][]} lines
 * @param {number} top
 * @param {number} column
 */
export function pasteCells(rows, lines, top, column) {
  const left = lines[0].length > 1 ? 0 : column;
  const known = new Set(rows.map(({ cells }) => cells.join("\t").trimEnd()));
  const fresh = lines.filter((cells) => left > 0 || !known.has(cells.join("\t").trimEnd()));
  const isClear = fresh.every((cells, line) => cells.every((_, at) => !rows[top + line]?.cells[left + at]));
  const first = isClear ? top : rows.length;
  fresh.forEach((cells, line) => (rows[first + line] ??= { cells: ["", ""] }).cells.splice(left, cells.length, ...cells));
  return fresh.filter((cells) => !isEmpty({ cells })).length;
}

/**
 * @param {Row} row
 * @returns {string} What keeps it off the board, or "".
 */
function findFault({ cells }) {
  const [words, answer] = cells.map(tidy);
  const longest = Math.max([...words].length, [...answer].length);
  if (/^(questions?\t(answers?)?|answers?\tquestions?)$/i.test(`${words}\t${answer}`)) {
    return "This row only names the columns. Remove it with ✕.";
  }
  if (words === "") {
    return "This answer needs a question.";
  }
  return longest > MOST_CHARACTERS ? `This has ${longest} characters, and a card holds ${MOST_CHARACTERS}.` : "";
}

/**
 * The questions with their squares; and for each row a message, which may be a fault.
 * @param {Row[]} rows
 */
export function dealRows(rows) {
  const filled = rows.filter((row) => !isEmpty(row));
  const faults = new Map(filled.map((row) => [row, findFault(row)]));
  const notes = new Map();
  if (filled.some(({ cells }) => !isEmpty({ cells: cells.slice(2) }))) {
    faults.clear();
    faults.set(filled[0], "Keep only the column of questions and that of answers. Remove the others, with the buttons above.");
  }
  const toQuestion = (/** @type {Row} */ { cells }, /** @type {number} */ square) =>
    ({ square, words: tidy(cells[0]), answer: tidy(cells[1]) || undefined });
  const placed = filled.flatMap((row) => (row.square === undefined ? [] : [toQuestion(row, row.square)]));
  const taken = placed.map(({ square }) => square);
  const room = FOR_QUESTIONS.filter((square) => !taken.includes(square)).length;
  /** @type {Row[]} */
  const waiting = [];
  for (const row of filled.filter(({ square }) => square === undefined)) {
    const twin = placed.find(({ words }) => words === tidy(row.cells[0]));
    if (twin !== undefined) {
      twin.answer = tidy(row.cells[1]) || twin.answer;
      notes.set(row, `Square ${twin.square} has this question already, and keeps it with this answer.`);
    } else if (waiting.length < room) {
      waiting.push(row);
    } else {
      faults.set(row, faults.get(row) || `No square is left for this. The board has room for ${placed.length + room} questions.`);
    }
  }
  const dealt = dealSquares(waiting.length, taken).map((square, index) => toQuestion(waiting[index], square));
  return { questions: [...placed, ...dealt], room: placed.length + room, faults, notes };
}
