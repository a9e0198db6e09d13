/* Draws the board: a grid of squares, with the picture of the jumps over it. */
import { BOARD, LAST } from "./data.js";
import { byId, findAll, make } from "./dom.js";
import { LABELS, SIGNS } from "./labels.js";
import { setText } from "./text.js";

const MOST_SQUARES_IN_VIEW = 225; /* a larger board scrolls, so that it can be read */

/* Tried in turn: a share of a square's side, and whether lines may break. A sum is best on one. */
const SETTINGS = [
  { size: 0.2, breaks: false },
  { size: 0.16, breaks: false },
  { size: 0.18, breaks: true },
  { size: 0.13, breaks: true },
];

/**
 * The name of its sign and its label, or "" for a plain square.
 * @param {number} number
 */
export function findKind(number) {
  const { jump, miss, again } = BOARD.squares[number];
  if (jump !== number) {
    return jump > number ? "ladder" : "chute";
  }
  if (miss || again) {
    return miss ? "miss" : "again";
  }
  if (number === LAST) {
    return "finish";
  }
  return number === BOARD.start ? "start" : "";
}

/** @param {number} number */
function makeNumber(number) {
  const [square, next] = BOARD.squares.slice(number, number + 2);
  if (next === undefined) {
    return make("span", "number", `${number}`);
  }
  const way = ["←", "↑", "→"][next.column - square.column + 1];
  return make("span", "number", `${number}`, make("i", "", ` ${way}`));
}

/** @param {number} number */
function makeSquare(number) {
  const { column, row, jump, words } = BOARD.squares[number];
  const kind = findKind(number);
  const square = make("div", `square ${kind} ${number % 2 === 0 ? "even" : ""}`);
  square.dataset.number = `${number}`;
  square.style.gridRow = `${row + 1}`;
  if (number === 0) {
    square.classList.add("zero");
  } else {
    square.style.gridColumn = `${column + 1}`;
    square.append(makeNumber(number));
  }
  const hasSign = kind !== "" && kind !== "start";
  if (hasSign) {
    square.append(make("span", "sign", SIGNS[kind] + (jump !== number ? ` ${jump}` : "")));
  }
  if (words !== undefined || (kind !== "" && jump === number)) {
    const box = make("div", `words ${hasSign ? "over-sign" : ""}`, make("span", ""));
    box.dataset.number = `${number}`;
    square.append(box);
  }
  return square;
}

/** @param {HTMLElement} view */
export function drawBoard(view) {
  const isReached = BOARD.start === 0 || BOARD.squares.some(({ jump }, at) => at > 0 && jump === 0);
  const squares = BOARD.squares.map((_, number) => makeSquare(number)).slice(isReached ? 0 : 1);
  const jumps = /** @type {HTMLTemplateElement} */ (byId("jumps")).content.cloneNode(true);
  const board = make("div", "board", ...squares, jumps);
  board.style.setProperty("--columns", `${BOARD.columns}`);
  board.style.setProperty("--rows", `${BOARD.rows}`);
  board.style.setProperty("--least", LAST > MOST_SQUARES_IN_VIEW ? "64px" : "18px");
  view.replaceChildren(board);
  return board;
}

/** @param {HTMLElement} box */
function overflows(box) {
  const text = box.children[0].getBoundingClientRect();
  const room = box.getBoundingClientRect();
  return text.width > room.width + 0.5 || text.height > room.height + 0.5;
}

/**
 * Sets each square's words, or its label, as large as fits. Returns the squares whose words do not
 * fit at all, which show a sign in their place. Such a label is cut short, and the key has it whole.
 * @param {HTMLElement} board
 */
export function fitWords(board) {
  let boxes = findAll(board, ".words");
  for (const box of boxes) {
    const number = Number(box.dataset.number);
    const { words } = BOARD.squares[number];
    setText(/** @type {HTMLElement} */ (box.children[0]), words ?? LABELS[findKind(number)]);
    box.classList.toggle("label", words === undefined);
    box.classList.remove("listed", "cut-short");
  }
  for (const { size, breaks } of SETTINGS) {
    for (const box of boxes) {
      box.style.setProperty("--type", `${size}em`);
      box.style.whiteSpace = breaks ? "normal" : "nowrap";
    }
    boxes = boxes.filter(overflows);
  }
  for (const box of boxes) {
    if (box.classList.contains("label")) {
      box.classList.add("cut-short");
    } else {
      box.children[0].textContent = SIGNS.listed;
      box.classList.add("listed");
      box.style.setProperty("--type", "0.3em");
    }
  }
  return findAll(board, ".listed").map((box) => Number(box.dataset.number));
}
