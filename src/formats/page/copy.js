/* Saves the page as a new file. */
import { BOARD } from "./data.js";
import { LABELS } from "./labels.js";
import { quiz } from "./quiz.js";

/* As the file has it, before any game or name is shown. */
const BLANK_PAGE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

export function saveCopy() {
  /* The time makes each copy a board of its own, which shares nothing that the browser keeps. */
  const board = { ...BOARD, labels: quiz.labels, savedAt: Date.now() };
  const [title, data] = BLANK_PAGE.querySelectorAll("title, #board-data");
  title.textContent = LABELS.title;
  data.textContent = JSON.stringify(board).replaceAll("<", "\\u003c");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`<!DOCTYPE html>\n${BLANK_PAGE.outerHTML}\n`], { type: "text/html" }));
  link.download = `${LABELS.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").slice(0, 60).trim() || "game"}.html`;
  link.click();
  return link.download;
}
