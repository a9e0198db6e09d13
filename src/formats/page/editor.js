/* The table in which a teacher types or pastes questions. */
import { readCells } from "./clipboard.js";
import { saveCopy } from "./copy.js";
import { byId, dialogById, findAll, inputById, make, makeButton } from "./dom.js";
import { shutGate } from "./gate.js";
import { LABELS, reword } from "./labels.js";
import { changeQuiz, finishQuiz, isKept, onQuizChanged, openQuiz, quiz } from "./quiz.js";
import { dealRows, fillCells, isEmpty, isHeading } from "./rows.js";

const MOST_PASTED_CELLS = 5000;

/* ---- Showing the rows ---- */

/** @param {string} text */
function tellTeacher(text) {
  byId("editor-notice").textContent = isKept ? text : `${text} This browser keeps nothing, so save a copy before you close the page.`;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {() => void} act Which changes the rows.
 */
function makeRemover(name, text, act) {
  const button = makeButton(text, () => {
    changeQuiz(act);
    shutGate(byId("rows"));
  });
  button.setAttribute("aria-label", name);
  return button;
}

/**
 * @param {number} index
 * @param {number} column
 */
function makeCell(index, column) {
  const box = document.createElement("textarea");
  const cell = make("div", "cell", box);
  box.rows = 1;
  box.dir = "auto";
  box.value = cell.dataset.text = quiz.rows[index].cells[column];
  box.placeholder = column === 0 ? "Type or paste here" : "";
  box.setAttribute("aria-label", `${["Question", "Answer"][column] ?? "Spare cell"} ${index + 1}`);
  Object.assign(box.dataset, { row: index, column });
  box.addEventListener("input", () => changeQuiz(() => (quiz.rows[index].cells[column] = cell.dataset.text = box.value), box));
  return cell;
}

/** @param {number} index */
function makeRow(index) {
  const { cells, square } = quiz.rows[index];
  const remove = makeRemover(`Remove row ${index + 1}`, "✕", () => quiz.rows.splice(index, 1));
  const boxes = cells.map((_, column) => makeCell(index, column));
  return make("div", "row", make("span", "", `${square ?? ""}`), ...boxes, remove, make("p", "message"));
}

/* There is always an empty row at the end. */
function showMessages() {
  const { rows } = quiz;
  if (rows.length === 0 || !isEmpty(rows[rows.length - 1])) {
    rows.push({ cells: ["", ""] });
    byId("rows").append(makeRow(rows.length - 1));
  }
  const { count, room, extra, faults } = dealRows(rows);
  findAll(byId("rows"), ".message").forEach((message, index) => {
    const fault = faults.get(rows[index]);
    message.textContent = fault || (isHeading(rows[index], index) ? "This row is a heading, and stays off the board." : "");
    message.classList.toggle("fault", Boolean(fault));
  });
  byId("count").textContent = `${count} question${count === 1 ? "" : "s"}, room for ${room}`;
  byId("keep-those").textContent = `Keep the first ${room}`;
  byId("keep-those").hidden = extra.length === 0;
  inputById("has-heading").checked = isHeading(rows[0], 0);
  if (inputById("own-title").value.trim() !== LABELS.title) {
    inputById("own-title").value = LABELS.title;
  }
  tellTeacher("");
}

function showRows() {
  const { rows } = quiz;
  const focused = document.activeElement?.closest("#rows *")?.getAttribute("aria-label");
  const width = Math.max(2, ...rows.map(({ cells }) => cells.length));
  const names = Array.from({ length: width }, (_, column) => {
    const removeCells = () => rows.forEach(({ cells }) => cells.length > 2 && cells.splice(column, 1));
    const remove = makeRemover(`Remove column ${column + 1}`, "Remove column", removeCells);
    return make("div", "cell", width > 2 ? remove : ["Question", "Answer"][column]);
  });
  byId("rows").replaceChildren(make("div", "row names", make("span", "", "Square"), ...names), ...[...rows.keys()].map(makeRow));
  byId("rows").style.setProperty("--cells", `${width}`);
  byId("rows").classList.toggle("undealt", rows.every(({ square }) => square === undefined));
  showMessages();
  if (focused) {
    (findAll(byId("rows"), `textarea[aria-label="${focused}"]`)[0] ?? byId("editor")).focus({ preventScroll: true });
  }
}

/* ---- Pasting ---- */

/**
 * @param {string[][]} lines
 * @param {number} top
 * @param {number} left
 * @param {() => void} [makeRoom]
 */
function pasteAt(lines, top, left, makeRoom) {
  dialogById("paste").close();
  changeQuiz(() => {
    makeRoom?.();
    fillCells(quiz.rows, lines, top, left);
  });
  const count = lines.filter((cells) => !isEmpty({ cells })).length;
  tellTeacher(`Pasted ${count} row${count === 1 ? "" : "s"}.`);
  findAll(byId("rows"), ".row")[top + 1].scrollIntoView({ block: "nearest" });
}

/**
 * @param {string[][]} lines
 * @param {number} left The column of answers is replaced on its own.
 * @param {number} height Of the table's filled rows.
 */
function askWhereToPaste(lines, left, height) {
  const clear = () => (left === 0 ? (quiz.rows = []) : quiz.rows.forEach(({ cells }) => cells.fill("", left, left + 1)));
  byId("paste-replace").textContent = left === 0 ? "Replace the rows" : "Replace the column";
  byId("paste-replace").onclick = () => pasteAt(lines, 0, left, clear);
  byId("paste-add").onclick = () => pasteAt(lines, height, left);
  byId("paste-cancel").onclick = () => dialogById("paste").close();
  dialogById("paste").showModal();
}

/**
 * One cell goes into the field that has the cursor. One column fills the empty cells beside the
 * table's rows. Any other paste into a table with rows needs the teacher's word.
 * @param {ClipboardEvent} event
 */
function paste(event) {
  const lines = document.body.dataset.screen === "editor" && event.clipboardData ? readCells(event.clipboardData) : [];
  const count = lines.flat().length;
  const field = document.activeElement?.matches("textarea, #own-title") ? /** @type {HTMLElement} */ (document.activeElement) : undefined;
  if (count === 0) {
    return;
  }
  event.preventDefault();
  if (count === 1 && field) {
    const [[cell]] = lines.slice(-1);
    const text = event.clipboardData?.getData("text/plain") ?? "";
    /* A piece of a sentence keeps the spaces round it. */
    document.execCommand("insertText", false, text.replace(/^ +| +$/g, "") === cell ? text : cell);
    return;
  }
  const height = quiz.rows.map(isEmpty).lastIndexOf(false) + 1;
  /* A column with no heading of its own starts under the table's heading. */
  const skipsHeading = field?.dataset.row === "0" && isHeading(quiz.rows[0], 0) && !isHeading({ cells: lines[0] }, 0) && lines.length < height;
  const top = skipsHeading ? 1 : Number(field?.dataset.row ?? height);
  const left = lines[0].length === 1 ? Number(field?.dataset.column ?? 0) : 0;
  const fitsBeside = lines[0].length === 1 && top < height && lines.every((_, line) => !quiz.rows[top + line]?.cells[left]);
  if (count > MOST_PASTED_CELLS) {
    tellTeacher(`That is ${count} cells. Copy only the questions and their answers: ${MOST_PASTED_CELLS} cells at most.`);
  } else if (height === 0 || fitsBeside) {
    pasteAt(lines, Math.min(top, height), left);
  } else {
    askWhereToPaste(lines, left, height);
  }
}

/* ---- The other presses ---- */

/** @param {KeyboardEvent} event */
function pressKeyInEditor(event) {
  if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLTextAreaElement) {
    event.preventDefault();
    const boxes = findAll(byId("rows"), "textarea");
    boxes[boxes.indexOf(event.target) + 1]?.focus();
  }
}

/* Fixes the questions on their squares, and returns true; or else shows the row that is at fault. */
function takeRows() {
  const faulty = findAll(byId("rows"), ".fault")[0]?.parentElement;
  if (faulty) {
    tellTeacher("First mend what is marked in red.");
    faulty.scrollIntoView({ block: "center" });
    findAll(faulty, "textarea")[0].focus();
    return false;
  }
  finishQuiz();
  return true;
}

function keepThoseThatFit() {
  const { extra } = dealRows(quiz.rows);
  changeQuiz(() => (quiz.rows = quiz.rows.filter((row) => !extra.includes(row))));
}

/**
 * @param {(screen: string) => void} leave
 * @param {() => void} restartGame
 */
export function setUpEditor(leave, restartGame) {
  const actions = {
    "editor-play": () => takeRows() && leave("table"),
    "editor-print": () => takeRows() && leave("paper"),
    "save-copy": () => takeRows() && tellTeacher(`"${saveCopy()}" goes to your downloads. Anyone can open it and play.`),
    "new-quiz": () => {
      openQuiz({ rows: [], labels: { title: "Chutes and Ladders" } });
      restartGame();
    },
    "swap": () => changeQuiz(() => quiz.rows.forEach(({ cells }) => cells.splice(0, 2, cells[1], cells[0]))),
    "remove-all": () => changeQuiz(() => (quiz.rows = [])),
    "keep-those": keepThoseThatFit,
    "has-heading": () => changeQuiz(() => (quiz.rows[0].isHeading = inputById("has-heading").checked)),
  };
  Object.entries(actions).forEach(([id, act]) => byId(id).addEventListener("click", act));
  byId("own-title").addEventListener("input", () => reword("title", inputById("own-title").value.trim()));
  byId("editor").addEventListener("keydown", pressKeyInEditor);
  addEventListener("paste", paste);
  onQuizChanged((isTyping) => (isTyping ? showMessages() : showRows()));
}
