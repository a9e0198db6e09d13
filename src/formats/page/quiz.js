/* The quiz is all that a teacher can change: the rows of questions and the reworded texts. It starts
 * as the file's own. Every change goes through changeQuiz, so that it is kept and can be undone. */
import { BOARD } from "./data.js";
import { shutGate } from "./gate.js";
import { listQuestions, placeQuestions } from "./questions.js";
import { dealRows, isEmpty, toRows } from "./rows.js";
import { keep, onKeptElsewhere, recall, recallOfEveryBoard } from "./store.js";

/** @typedef {{rows: import("./rows.js").Row[], labels: Record<string, string>}} Quiz */

const KEPT_STEPS = 20; /* of Undo, over a reload */
const FAMILY = BOARD.title + BOARD.rules;

/** @type {Quiz} */
export const FILE_QUIZ = { rows: toRows(listQuestions()), labels: BOARD.labels ?? {} };

/* A board file that is mended and made into a page again has a new key in the browser. Such a page
 * takes the wording of the latest quiz with its title, its rules and most of its questions. */
function inheritLabels() {
  const words = FILE_QUIZ.rows.map(({ cells }) => cells[0]);
  const isAlike = (/** @type {Quiz} */ { rows }) => 2 * rows.filter(({ cells }) => words.includes(cells[0])).length >= words.length;
  const alike = recallOfEveryBoard("quiz").filter((kept) => kept.family === FAMILY && words.length > 0 && isAlike(kept));
  return BOARD.labels ?? alike.sort((first, second) => second.time - first.time)[0]?.labels;
}

/** @returns {Quiz} Release 2.1 kept the same things under three names. */
function recallQuiz() {
  const rows = recall("draft") ?? toRows(recall("questions") ?? listQuestions());
  return recall("quiz") ?? { rows, labels: { ...inheritLabels(), ...recall("labels") } };
}

export const quiz = recallQuiz();

/** @type {{undo: string[], redo: string[]}} The quiz before and after its present state, as JSON. */
export const steps = recall("steps", "sessionStorage") ?? { undo: [], redo: [] };

/** @type {unknown} All that is typed into one field at a stretch is one step. */
let typedField;
export let isKept = true;

/** @param {Quiz} which */
function describeQuiz({ rows, labels }) {
  return JSON.stringify([rows.filter((row) => !isEmpty(row)), Object.entries(labels).sort()]);
}

export function isFileQuiz() {
  return describeQuiz(quiz) === describeQuiz(FILE_QUIZ);
}

export function isUnfinished() {
  const { questions, count } = dealRows(quiz.rows);
  return questions.length < count || quiz.rows.some((row) => !isEmpty(row) && row.square === undefined);
}

/** @param {(isTyping: boolean) => void} act */
export function onQuizChanged(act) {
  addEventListener("quiz", () => act(typedField !== undefined));
}

export function announceQuiz() {
  placeQuestions(dealRows(quiz.rows).questions);
  dispatchEvent(new Event("quiz"));
}

/* The steps towards a finished quiz are not kept, or Undo on another day could empty it. */
function keepQuiz() {
  isKept = keep("quiz", { ...quiz, family: FAMILY, time: Date.now() });
  const recent = { undo: steps.undo.slice(-KEPT_STEPS), redo: steps.redo.slice(-KEPT_STEPS) };
  keep("steps", isUnfinished() || quiz.rows.every(isEmpty) ? recent : null, "sessionStorage");
  announceQuiz();
}

/**
 * @param {() => void} act
 * @param {unknown} [field] That is being typed in.
 */
export function changeQuiz(act, field) {
  if (field === undefined || field !== typedField) {
    steps.undo.push(JSON.stringify(quiz));
  }
  steps.redo = [];
  typedField = field;
  act();
  keepQuiz();
}

/** @param {"undo" | "redo"} way */
export function retraceStep(way) {
  const state = steps[way].pop();
  if (state !== undefined) {
    steps[way === "undo" ? "redo" : "undo"].push(JSON.stringify(quiz));
    Object.assign(quiz, JSON.parse(state));
    typedField = undefined;
    keepQuiz();
  }
}

/* The rows become the questions as they are dealt, so that each stays on its square from now on. */
export function finishQuiz() {
  quiz.rows = toRows(listQuestions());
  typedField = undefined;
  keepQuiz();
}

/** @returns {Quiz[]} The quizzes that were put aside for another, the latest first. */
export function listDrafts() {
  return (recall("drafts") ?? []).filter((/** @type {Quiz} */ draft) => describeQuiz(draft) !== describeQuiz(quiz));
}

/** @param {Quiz} next */
export function openQuiz(next) {
  keep("drafts", [...(isFileQuiz() ? [] : [quiz]), ...listDrafts()]);
  shutGate(document.body);
  changeQuiz(() => Object.assign(quiz, structuredClone(next)));
}

onKeptElsewhere("quiz", () => {
  Object.assign(quiz, recallQuiz());
  Object.assign(steps, { undo: [], redo: [] });
  typedField = undefined;
  announceQuiz();
});
