/* Says whether the page shows its file's own quiz, and offers the ways from one quiz to another. */
import { BOARD } from "./data.js";
import { byId, findAll, make, makeButton } from "./dom.js";
import { FILE_QUIZ, isFileQuiz, listDrafts, onQuizChanged, openQuiz, retraceStep, steps } from "./quiz.js";
import { dealRows } from "./rows.js";

/** @param {import("./quiz.js").Quiz} draft */
function makeDraftButton(draft) {
  return makeButton(`Open the draft "${draft.labels.title ?? BOARD.title}" (${dealRows(draft.rows).count})`, () => openQuiz(draft));
}

function showDrafts() {
  const drafts = listDrafts();
  for (const line of findAll(document, ".origin")) {
    if (!isFileQuiz()) {
      line.replaceChildren(make("span", "", "Changed in this browser."), makeButton("Show the file's quiz", () => openQuiz(FILE_QUIZ)));
    } else if (drafts.length > 0 && steps.undo.length > 0) {
      line.replaceChildren(make("span", "", "This is the file's quiz."), makeButton("Back to the draft", () => openQuiz(drafts[0])));
    } else {
      line.replaceChildren();
    }
  }
  byId("drafts").replaceChildren(...drafts.map(makeDraftButton));
  findAll(document, "[data-step]").forEach((button) => button.setAttribute("aria-disabled", `${steps[findWay(button)].length === 0}`));
}

/** @param {HTMLElement} button */
function findWay(button) {
  return button.dataset.step === "undo" ? "undo" : "redo";
}

/**
 * The browser's own Undo would know only of one field.
 * @param {KeyboardEvent} event
 */
function pressStepKey(event) {
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(key) && document.body.dataset.screen !== "table") {
    event.preventDefault();
    retraceStep(key === "z" && !event.shiftKey ? "undo" : "redo");
  }
}

export function setUpDrafts() {
  findAll(document, "[data-step]").forEach((button) => button.addEventListener("click", () => retraceStep(findWay(button))));
  addEventListener("keydown", pressStepKey);
  onQuizChanged(showDrafts);
}
