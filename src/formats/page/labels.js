/* The texts that a teacher can reword. An element shows the one that its data-label names. */
import { BOARD } from "./data.js";
import { findAll } from "./dom.js";
import { recall } from "./store.js";

const hasWords = BOARD.squares.some(({ words }) => words !== undefined);
const QUESTION_RULE = " If you stop on a question and answer wrongly, go back to where you were.";

/** @type {Record<string, string>} */
export const LABELS = {
  title: BOARD.title,
  rules: BOARD.rules + (hasWords ? QUESTION_RULE : ""),
  start: "Start",
  finish: "Finish",
  ladder: "Ladder: climb to that square",
  chute: "Chute: slide to that square",
  miss: "Miss a turn",
  again: "Roll again",
  listed: "See the next sheet",
  words: "Words on the squares",
  answers: "Answers",
  ...recall("labels"),
};

/* They differ in shape, so that they work in grey. */
/** @type {Record<string, string>} */
export const SIGNS = {
  start: "",
  ladder: "▲",
  chute: "▼",
  miss: "■",
  again: "↻",
  finish: "★",
  listed: "?",
};

export function showLabels() {
  document.title = LABELS.title;
  for (const element of findAll(document, "[data-label]")) {
    if (element !== document.activeElement) {
      element.textContent = LABELS[element.dataset.label ?? ""];
    }
  }
}
