/* The table in which a teacher types or pastes questions. It is kept as a draft at every change,
 * and goes onto the board when the teacher leaves it. */
import { saveCopy } from "./copy.js";
import { byId, findAll, make } from "./dom.js";
import { shutGate } from "./gate.js";
import { LABELS, onReworded, refreshLabels, reword } from "./labels.js";
import { listQuestions, placeQuestions } from "./questions.js";
import { cutCells, dealRows, isEmpty, pasteCells } from "./rows.js";
import { keep, onKeptElsewhere, recall } from "./store.js";

const MOST_PASTED_CELLS = 5000;
const KEPT_UNDOS = 3;

/** @type {import("./rows.js").Row[]} */
let rows = [];

/** @type {string[]} The rows before each paste, swap or removal. The latest outlast a reload. */
const earlierRows = recall("earlier drafts") ?? [];

/* ---- Showing the rows ---- */

/** @param {string} text */
function tellTeacher(text) {
  byId("editor-notice").textContent = text;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {() => void} act Which changes the rows.
 */
function makeRemover(name, text, act) {
  const button = make("button", "", text);
  button.setAttribute("aria-label", name);
  button.addEventListener("click", () => {
    rearrange(act);
    shutGate(byId("rows"));
    byId("editor").focus({ preventScroll: true });
  });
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
  box.value = cell.dataset.text = rows[index].cells[column];
  box.placeholder = column === 0 ? "Type or paste here" : "";
  box.setAttribute("aria-label", `${["Question", "Answer"][column] ?? "Spare cell"} ${index + 1}`);
  Object.assign(box.dataset, { row: index, column });
  box.addEventListener("input", () => {
    rows[index].cells[column] = cell.dataset.text = box.value;
    keepDraft();
    showMessages();
  });
  return cell;
}

/** @param {number} index */
function makeRow(index) {
  const { cells, square } = rows[index];
  const remove = makeRemover(`Remove row ${index + 1}`, "✕", () => rows.splice(index, 1));
  const boxes = cells.map((_, column) => makeCell(index, column));
  return make("div", "row", make("span", "", `${square ?? ""}`), ...boxes, remove, make("p", "message"));
}

/* There is always an empty row at the end. Returns the first row that is at fault. */
function showMessages() {
  if (rows.length === 0 || !isEmpty(rows[rows.length - 1])) {
    rows.push({ cells: ["", ""] });
    byId("rows").append(makeRow(rows.length - 1));
  }
  const { questions, room, faults, notes } = dealRows(rows);
  findAll(byId("rows"), ".message").forEach((message, index) => {
    message.textContent = faults.get(rows[index]) || notes.get(rows[index]) || "";
    message.classList.toggle("fault", Boolean(faults.get(rows[index])));
  });
  byId("count").textContent = `${questions.length} question${questions.length === 1 ? "" : "s"}, room for ${room}`;
  return findAll(byId("rows"), ".fault")[0]?.parentElement;
}

function showRows() {
  const width = Math.max(2, ...rows.map(({ cells }) => cells.length));
  const names = Array.from({ length: width }, (_, column) => {
    const removeCells = () => rows.forEach(({ cells }) => cells.length > 2 && cells.splice(column, 1));
    const remove = makeRemover(`Remove column ${column + 1}`, "Remove column", removeCells);
    return make("div", "cell", width > 2 ? remove : ["Question", "Answer"][column]);
  });
  byId("rows").replaceChildren(make("div", "row names", make("span", "", "Square"), ...names), ...[...rows.keys()].map(makeRow));
  byId("rows").style.setProperty("--cells", `${width}`);
  byId("rows").classList.toggle("undealt", rows.every(({ square }) => square === undefined));
  byId("editor-undo").setAttribute("aria-disabled", `${earlierRows.length === 0}`);
  showMessages();
}

/* ---- Changing them ---- */

function loadRows() {
  rows = recall("draft") ?? listQuestions().map(({ square, words, answer = "" }) => ({ cells: [words, answer], square }));
  showRows();
}

/** @param {import("./questions.js").Question[]} questions */
function showQuestions(questions) {
  placeQuestions(questions);
  refreshLabels();
  loadRows();
}

function keepDraft() {
  keep("earlier drafts", earlierRows.slice(-KEPT_UNDOS));
  tellTeacher(keep("draft", rows) ? "" : "This browser keeps nothing, so save a copy before you close the page.");
}

/** @param {() => void} act */
function rearrange(act) {
  earlierRows.push(JSON.stringify(rows));
  act();
  rows = rows.filter((row) => !isEmpty(row));
  keepDraft();
  showRows();
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const { row, column = 0 } = event.target instanceof HTMLTextAreaElement ? event.target.dataset : {};
  const lines = cutCells(event.clipboardData?.getData("text/plain") ?? "");
  const count = lines.length * lines[0].length;
  if (document.body.dataset.screen !== "editor" || event.target === byId("own-title") || count <= (row ? 1 : 0)) {
    return;
  }
  event.preventDefault();
  if (count > MOST_PASTED_CELLS) {
    tellTeacher(`That is ${count} cells. Copy only the questions and their answers: ${MOST_PASTED_CELLS} cells at most.`);
    return;
  }
  let pasted = 0;
  rearrange(() => (pasted = pasteCells(rows, lines, Number(row ?? rows.length - 1), Number(column))));
  if (byId("editor-notice").textContent === "") {
    tellTeacher(pasted > 0 ? `Pasted ${pasted} row${pasted === 1 ? "" : "s"}.` : "The table has those rows already.");
  }
  byId("editor").focus({ preventScroll: true });
}

function undo() {
  rows = JSON.parse(earlierRows.pop() ?? JSON.stringify(rows));
  keepDraft();
  showRows();
}

/** @param {KeyboardEvent} event */
function pressKeyInEditor(event) {
  if (event.key.toLowerCase() === "z" && !event.shiftKey && (event.ctrlKey || event.metaKey) && event.target === byId("editor")) {
    event.preventDefault();
    undo();
  }
  if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLTextAreaElement) {
    event.preventDefault();
    const boxes = findAll(byId("rows"), "textarea");
    boxes[boxes.indexOf(event.target) + 1]?.focus();
  }
}

/* Puts the questions on the board, and returns true; or else shows the row that is at fault. */
function takeRows() {
  const faulty = showMessages();
  if (faulty) {
    tellTeacher("First mend what is marked in red.");
    faulty.scrollIntoView({ block: "center" });
    findAll(faulty, "textarea")[0].focus();
    return false;
  }
  const { questions } = dealRows(rows);
  if (keep("questions", questions)) {
    keep("draft", null);
  }
  showQuestions(questions);
  return true;
}

/** @param {(screen: string) => void} leave */
export function setUpEditor(leave) {
  const title = /** @type {HTMLInputElement} */ (byId("own-title"));
  const showTitle = () => title === document.activeElement || (title.value = LABELS.title);
  const actions = {
    "editor-play": () => takeRows() && leave("table"),
    "editor-print": () => takeRows() && leave("paper"),
    "save-copy": () => takeRows() && tellTeacher(`"${saveCopy()}" goes to your downloads. Anyone can open it and play.`),
    "swap": () => rearrange(() => rows.forEach(({ cells }) => cells.splice(0, 2, cells[1], cells[0]))),
    "remove-all": () => rearrange(() => (rows = [])),
    "editor-undo": undo,
  };
  Object.entries(actions).forEach(([id, act]) => byId(id).addEventListener("click", act));
  title.addEventListener("input", () => reword("title", title.value.trim()));
  byId("editor").addEventListener("keydown", pressKeyInEditor);
  addEventListener("paste", paste);
  onReworded(showTitle);
  onKeptElsewhere("draft", loadRows);
  onKeptElsewhere("questions", () => showQuestions(recall("questions")));
  showQuestions(recall("questions") ?? listQuestions());
}
