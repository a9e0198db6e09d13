/* The sheets for printing, where the title, the rules and the labels can be reworded.
 * Browsers size and break printed pages each in their own way, so the script does both. */
import { drawBoard, findKind, fitWords } from "./board.js";
import { BOARD } from "./data.js";
import { byId, findAll, make } from "./dom.js";
import { SIGNS, makeLabel, onReworded, reword, showLabels } from "./labels.js";
import { findDirection, makeText, spills } from "./text.js";

const PIXELS_IN_MILLIMETRE = 96 / 25.4;
const EDGE_PIXELS = 3; /* for the last line of the grid */
const SMALLEST_SQUARE = 9.4 * PIXELS_IN_MILLIMETRE; /* which holds its number and a sign at 8 points */
const SMALLEST_SQUARE_WITH_ARROW = 12 * PIXELS_IN_MILLIMETRE;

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

/* Returns the squares whose words do not fit. A board too large to read on one sheet takes several. */
function layOutBoard() {
  const view = byId("paper-view");
  view.replaceChildren();
  view.style.flex = "1";
  /* The key takes room from the board, so that is measured while it is at its longest. */
  byId("key-listed").hidden = false;
  const [width, height] = [view.clientWidth - EDGE_PIXELS, view.clientHeight - EDGE_PIXELS];
  const across = divide(BOARD.columns, width / SMALLEST_SQUARE);
  const down = divide(BOARD.rows, height / SMALLEST_SQUARE - 0.5);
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
 * @param {string} label
 * @param {HTMLElement[]} entries
 */
function addList(label, entries) {
  let list = make("dl", "");
  let sheet = addSheet(makeLabel("h2", label), list);
  for (const entry of entries) {
    list.append(entry);
    if (spills(sheet)) {
      list = make("dl", "", entry);
      sheet = addSheet(list);
    }
  }
  return sheet;
}

function layOutSheets() {
  byId("more-sheets").replaceChildren();
  const words = layOutBoard().map((number) => makeEntry(number, false));
  const answered = [...BOARD.squares.keys()].filter((at) => BOARD.squares[at].answer !== undefined);
  const answers = answered.map((number) => makeEntry(number, true));
  const sheet = words.length > 0 ? addList("words", words) : undefined;
  /* The pupils need the long words, so answers that fit under them can be cut off. */
  const slip = make("div", "", make("p", "cut", "✂"), makeLabel("h2", "answers"), make("dl", "", ...answers));
  if (answers.length > 0) {
    sheet?.append(slip);
    if (sheet === undefined || spills(sheet)) {
      slip.remove();
      addList("answers", answers);
    }
  }
  showLabels();
}

export function setUpPaper() {
  const kinds = new Set([...BOARD.squares.map((_, number) => findKind(number)), "listed"]);
  byId("key").append(...Object.keys(SIGNS).filter((kind) => kinds.has(kind)).map(makeKeyEntry));
  byId("paper").addEventListener("input", ({ target }) => {
    const label = /** @type {HTMLElement} */ (target);
    reword(label.dataset.label ?? "", label.innerText.trim());
  });
  byId("paper").addEventListener("focusout", showLabels);
  byId("print").addEventListener("click", () => print());
  /* A heading that is being typed in must not be replaced under the cursor. */
  onReworded(() => byId("more-sheets").contains(document.activeElement) || layOutSheets());
}
