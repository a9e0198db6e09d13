/* The sheets for printing, where the title, the rules and the labels can be reworded.
 * Browsers size and break printed pages each in their own way, so the script does both. */
import { drawBoard, findKind, fitWords } from "./board.js";
import { BOARD } from "./data.js";
import { byId, findAll, make } from "./dom.js";
import { SIGNS, makeLabel, reword } from "./labels.js";
import { changeQuiz, quiz } from "./quiz.js";
import { dealRows } from "./rows.js";
import { findDirection, makeText, spills } from "./text.js";

const PIXELS_IN_MILLIMETRE = 96 / 25.4;
const EDGE_PIXELS = 3; /* for the last line of the grid */
const SMALLEST_SQUARE = 9.3 * PIXELS_IN_MILLIMETRE; /* which holds its number and a sign at 8 points */
const SMALLEST_SQUARE_WITH_ARROW = 12 * PIXELS_IN_MILLIMETRE;

let isComposing = false; /* a letter that takes several keys, which laying out would break off */

/** @param {string} kind */
function makeKeyEntry(kind) {
  const entry = make("span", "", make("b", "", `${SIGNS[kind]} `), makeLabel("span", kind));
  entry.id = `key-${kind}`;
  return entry;
}

/** @param {...Node} children */
function addSheet(...children) {
  return byId("more-sheets").appendChild(make("section", "sheet", ...children));
}

/**
 * The pieces in which a length is printed: as few as fit, and alike.
 * @param {number} squares
 * @param {number} room In squares.
 */
function divide(squares, room) {
  const count = Math.ceil(squares / Math.max(Math.floor(room + 0.01), 1));
  const length = Math.ceil(squares / count);
  return Array.from({ length: count }, (_, index) => ({ from: index * length, length }));
}

/**
 * Shows only one piece of the board.
 * @param {HTMLElement} board
 * @param {{from: number, length: number}} across
 * @param {{from: number, length: number}} down
 */
function cutOut(board, across, down) {
  const hasStart = down.from + down.length >= BOARD.rows;
  for (const square of findAll(board, ".square")) {
    const { column, row } = BOARD.squares[Number(square.dataset.number)];
    const isAcross = column >= across.from && column < across.from + across.length;
    square.hidden = !isAcross || row < down.from || (row >= down.from + down.length && !hasStart);
  }
  const piece = make("div", "piece", board);
  piece.style.fontSize = board.style.fontSize;
  piece.style.width = `${Math.min(across.length, BOARD.columns - across.from)}em`;
  piece.style.height = `${hasStart ? BOARD.rows - down.from + 0.5 : down.length}em`;
  board.style.margin = `${-down.from}em 0 0 ${-across.from}em`;
  return piece;
}

function measurePieces() {
  const view = byId("paper-view");
  const [width, height] = [view.clientWidth - EDGE_PIXELS, view.clientHeight - EDGE_PIXELS];
  return { width, height, across: divide(BOARD.columns, width / SMALLEST_SQUARE), down: divide(BOARD.rows, height / SMALLEST_SQUARE - 0.5) };
}

/* The rules stand under the board, unless that would cut the board into more pieces. */
function placeRules() {
  const rules = byId("paper-rules");
  byId("first-sheet").append(rules);
  const piecesWithRules = measurePieces().down.length;
  const sheet = addSheet(rules);
  if (measurePieces().down.length === piecesWithRules) {
    byId("first-sheet").append(rules);
    sheet.remove();
  }
}

/* Returns the squares whose words do not fit. A board too large to read on one sheet takes several. */
function layOutBoard() {
  const view = byId("paper-view");
  view.replaceChildren();
  view.style.flex = "1";
  /* The key takes room from the board, so that is measured while it is at its longest. */
  byId("key-listed").hidden = false;
  placeRules();
  const { width, height, across, down } = measurePieces();
  const side = Math.max(Math.min(width / across[0].length, height / (down[0].length + 0.5)), SMALLEST_SQUARE);
  const board = drawBoard(view);
  board.style.fontSize = `${side}px`;
  board.classList.toggle("has-no-arrows", side < SMALLEST_SQUARE_WITH_ARROW);
  const listed = fitWords(board);
  const copy = () => /** @type {HTMLElement} */ (board.cloneNode(true));
  const [first, ...others] = down.flatMap((rows) => across.map((columns) => cutOut(copy(), columns, rows)));
  view.replaceChildren(first);
  view.style.flex = "";
  others.forEach((piece) => addSheet(piece));
  byId("key-listed").hidden = listed.length === 0;
  return listed;
}

/**
 * @param {number} number
 * @param {boolean} hasAnswer
 */
function makeEntry(number, hasAnswer) {
  const { words = "", answer = "" } = BOARD.squares[number];
  const text = make("dd", "", makeText("span", words), ...(hasAnswer ? [makeText("b", answer)] : []));
  const entry = make("div", "", make("dt", "", `${number}.`), text);
  entry.dir = findDirection(words);
  return entry;
}

/**
 * Starts on a new sheet, and takes as many as it needs. Returns the last.
 * @param {HTMLElement} heading
 * @param {HTMLElement[]} entries
 */
function addList(heading, entries) {
  let list = make("dl", "");
  let sheet = addSheet(heading, list);
  for (const entry of entries) {
    list.append(entry);
    if (spills(sheet)) {
      list = make("dl", "", entry);
      sheet = addSheet(list);
    }
  }
  return sheet;
}

function layOutLists() {
  const [wordsHeading, answersHeading] = [byId("words-heading"), byId("answers-heading")];
  const words = layOutBoard().map((number) => makeEntry(number, false));
  const answered = [...BOARD.squares.keys()].filter((at) => BOARD.squares[at].answer !== undefined);
  const answers = answered.map((number) => makeEntry(number, true));
  const sheet = words.length > 0 ? addList(wordsHeading, words) : undefined;
  if (answers.length > 0) {
    /* The pupils need the long words, so answers that fit under them can be cut off. */
    const slip = make("div", "", make("p", "cut", "✂"), answersHeading, make("dl", "", ...answers));
    sheet?.append(slip);
    if (sheet === undefined || spills(sheet)) {
      slip.remove();
      addList(answersHeading, answers);
    }
  }
}

/* A label that is being typed in may move to another sheet, and takes the cursor with it. */
export function layOutSheets() {
  if (isComposing) {
    return;
  }
  const typedIn = document.activeElement?.closest("[contenteditable]");
  const { focusNode, focusOffset } = getSelection() ?? {};
  const { questions, count } = dealRows(quiz.rows);
  byId("left-out").textContent = `Only ${questions.length} of the ${count} questions are here. Mend the others under Questions.`;
  byId("left-out").hidden = questions.length === count;
  byId("spare-labels").append(...findAll(byId("more-sheets"), "[data-label]"));
  byId("more-sheets").replaceChildren();
  byId("first-sheet").classList.remove("runs-on");
  layOutLists();
  findAll(byId("paper"), ".sheet").filter(spills).forEach((sheet) => sheet.classList.add("runs-on"));
  if (typedIn instanceof HTMLElement) {
    typedIn.focus({ preventScroll: true });
    getSelection()?.collapse(focusNode ?? typedIn, focusOffset);
  }
}

/**
 * The lines as they show. innerText would count an empty line twice, where a browser has made it of
 * both a block and a break.
 * @param {Node} node
 * @returns {string}
 */
function readTyped(node) {
  if (node instanceof HTMLBRElement) {
    return node.nextSibling ? "\n" : "";
  }
  const inside = node instanceof Text ? node.data : [...node.childNodes].map(readTyped).join("");
  return node instanceof Element && node.matches("div, p, li, tr") ? `\n${inside}` : inside;
}

/** @param {Event} event */
function takeTyped(event) {
  const label = /** @type {HTMLElement} */ (event.target);
  isComposing = event instanceof InputEvent && event.isComposing;
  reword(label.dataset.label ?? "", readTyped(label).trim());
}

export function setUpPaper() {
  const kinds = new Set([...BOARD.squares.map((_, number) => findKind(number)), "listed"]);
  byId("key").append(...Object.keys(SIGNS).filter((kind) => kinds.has(kind)).map(makeKeyEntry));
  byId("paper").addEventListener("input", takeTyped);
  byId("paper").addEventListener("compositionend", takeTyped);
  byId("restore").addEventListener("click", () => changeQuiz(() => (quiz.labels = {})));
  byId("print").addEventListener("click", () => print());
}
