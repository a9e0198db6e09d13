/* The sheets for printing, where the title, the rules and the labels can be reworded. */
import { drawBoard, findKind, fitWords } from "./board.js";
import { BOARD } from "./data.js";
import { byId, findAll, make, makeText } from "./dom.js";
import { LABELS, SIGNS, showLabels } from "./labels.js";
import { keep } from "./store.js";

/** @param {string} kind */
function makeKeyEntry(kind) {
  const label = makeText("span", "");
  label.dataset.label = kind;
  const entry = make("span", "", make("b", "", `${SIGNS[kind]} `), label);
  entry.id = `key-${kind}`;
  return entry;
}

/**
 * @param {string} id
 * @param {number[]} squares
 * @param {(square: import("./data.js").Square) => (Node | string)[]} describe
 */
function fillList(id, squares, describe) {
  const list = byId(id);
  const makeEntry = (/** @type {number} */ number) =>
    make("div", "", make("dt", "", `${number}.`), make("dd", "", ...describe(BOARD.squares[number])));
  list.replaceChildren(...squares.map(makeEntry));
  list.hidden = squares.length === 0;
  /** @type {HTMLElement} */ (list.previousElementSibling).hidden = list.hidden;
}

/** @param {HTMLElement} board */
function layOutSheets(board) {
  /* The key takes room from the board, so the words are fitted while it is at its longest. */
  byId("key-listed").hidden = false;
  const listed = fitWords(board);
  byId("key-listed").hidden = listed.length === 0;
  const answered = [...BOARD.squares.keys()].filter((at) => BOARD.squares[at].answer !== undefined);
  fillList("long-words", listed, ({ words }) => [makeText("bdi", words ?? "")]);
  fillList("answers", answered, ({ words, answer }) => [
    makeText("bdi", words ?? ""),
    " — ",
    makeText("b", answer ?? ""),
  ]);
  byId("cut").hidden = listed.length === 0 || answered.length === 0;
  byId("second-sheet").hidden = listed.length + answered.length === 0;
}

/** @param {() => void} onReworded */
export function setUpPaper(onReworded) {
  const board = drawBoard(byId("paper-view"));
  const kinds = new Set([...BOARD.squares.map((_, number) => findKind(number)), "listed"]);
  byId("key").append(...Object.keys(SIGNS).filter((kind) => kinds.has(kind)).map(makeKeyEntry));
  for (const label of findAll(byId("paper"), "[data-label]")) {
    label.contentEditable = "true";
    label.spellcheck = false;
    label.addEventListener("input", () => {
      LABELS[label.dataset.label ?? ""] = label.innerText.trim();
      keep("labels", LABELS);
      showLabels();
      layOutSheets(board);
      onReworded();
    });
    /* Pasted text may bring a style of its own, which this drops. */
    label.addEventListener("blur", () => label.replaceChildren(LABELS[label.dataset.label ?? ""]));
  }
  byId("print").addEventListener("click", () => print());
  showLabels();
  layOutSheets(board);
}
