/* The texts that a teacher can reword. An element shows the one that its data-label names. */
import { BOARD } from "./data.js";
import { findAll, make } from "./dom.js";
import { changeQuiz, onQuizChanged, quiz } from "./quiz.js";
import { setText } from "./text.js";

const QUESTION_RULE = " If you stop on a question and answer wrongly, go back to where you were.";

const USUAL_LABELS = {
  title: BOARD.title,
  start: "Start",
  finish: "Finish",
  ladder: "Ladder: climb to that square",
  chute: "Chute: slide to that square",
  miss: "Miss a turn",
  again: "Roll again",
  listed: "See the next sheet",
  words: "Words on the squares",
  answers: "Answers",
};

/** @type {Record<string, string>} */
export const LABELS = {};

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

/** @param {boolean} isTyping The label that has the cursor is then left alone. */
function showLabels(isTyping) {
  document.title = LABELS.title;
  for (const element of findAll(document, "[data-label]")) {
    if (!isTyping || element !== document.activeElement) {
      setText(element, LABELS[element.dataset.label ?? ""]);
    }
  }
}

/**
 * One that a click rewords.
 * @param {string} tag
 * @param {string} name
 */
export function makeLabel(tag, name) {
  const label = make(tag, "");
  label.dataset.label = name;
  label.contentEditable = "true";
  return label;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function reword(name, text) {
  changeQuiz(() => (quiz.labels[name] = text), name);
}

onQuizChanged((isTyping) => {
  const hasWords = BOARD.squares.some(({ words }) => words !== undefined);
  Object.assign(LABELS, USUAL_LABELS, { rules: BOARD.rules + (hasWords ? QUESTION_RULE : "") }, quiz.labels);
  showLabels(isTyping);
});
