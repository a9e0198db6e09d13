/* The texts that a teacher can reword. An element shows the one that its data-label names. */
import { BOARD } from "./data.js";
import { findAll } from "./dom.js";
import { keep, onKeptElsewhere, recall } from "./store.js";
import { makeText, setText } from "./text.js";

const QUESTION_RULE = " If you stop on a question and answer wrongly, go back to where you were.";

/** @type {Record<string, string>} */
export const LABELS = {
  title: BOARD.title,
  rules: BOARD.rules,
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
export const reworded = { ...BOARD.labels };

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

/* Pasted text may bring a style of its own, which this drops. */
export function showLabels() {
  document.title = LABELS.title;
  for (const element of findAll(document, "[data-label]")) {
    const text = LABELS[element.dataset.label ?? ""];
    if (element !== document.activeElement && (element.textContent !== text || element.querySelector(":not(.sum)"))) {
      setText(element, text);
    }
  }
}

/**
 * One that a click rewords.
 * @param {string} tag
 * @param {string} name
 */
export function makeLabel(tag, name) {
  const label = makeText(tag, LABELS[name]);
  label.dataset.label = name;
  label.contentEditable = "true";
  return label;
}

/** @param {() => void} act For when a label or a question has changed. */
export function onReworded(act) {
  addEventListener("reworded", act);
}

export function refreshLabels() {
  const hasWords = BOARD.squares.some(({ words }) => words !== undefined);
  Object.assign(reworded, recall("labels"));
  Object.assign(LABELS, { rules: BOARD.rules + (hasWords ? QUESTION_RULE : "") }, reworded);
  showLabels();
  dispatchEvent(new Event("reworded"));
}

/**
 * Only this text is stored anew, since another tab may have reworded the rest.
 * @param {string} name
 * @param {string} text
 */
export function reword(name, text) {
  reworded[name] = text;
  keep("labels", { ...recall("labels"), [name]: text });
  refreshLabels();
}

onKeptElsewhere("labels", refreshLabels);
