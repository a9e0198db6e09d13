/* People's own words, in any script. They only ever go into the document as text. */
import { make } from "./dom.js";

/* Numbers with signs between them, and perhaps an "=" after them. */
const SUM = /(\(?\p{N}[\p{N}.,)]*(?: ?[-+−–×x*÷/:=<>] ?\(?[\p{N}?_□][\p{N}_.,)]*)+(?: ?=)?(?: ?\?)?)/u;
const LONGEST_SUM = 36; /* A longer one would not fit on a line. */

/**
 * As a reader counts them, so that a flag or a letter with its accent is one.
 * @param {string} text
 */
export function listCharacters(text) {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/**
 * The first letter decides. A sum has none, and runs from the right if its digits are Arabic.
 * @param {string} text
 */
export function findDirection(text) {
  const [first] = text.match(/\p{L}/u) ?? text.match(/[٠-٩]/) ?? [""];
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(first) ? "rtl" : "ltr";
}

/**
 * It runs in the direction of its own script, and breaks no sum over two lines.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  element.dir = findDirection(text);
  element.classList.toggle("has-marks", /\p{M}/u.test(text));
  const parts = text.split(SUM).map((part, index) =>
    index % 2 === 1 && part.length <= LONGEST_SUM ? make("span", "sum", part) : part);
  element.replaceChildren(...parts);
}

/**
 * @param {string} tag
 * @param {string} text
 */
export function makeText(tag, text) {
  const element = make(tag, "");
  setText(element, text);
  return element;
}

/** @param {HTMLElement} box */
export function spills(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

/**
 * @param {HTMLElement} box
 * @param {number} leastPixels
 */
export function shrinkToFit(box, leastPixels) {
  box.style.fontSize = "";
  let pixels = parseFloat(getComputedStyle(box).fontSize);
  while (spills(box) && pixels > leastPixels) {
    pixels = Math.max(0.92 * pixels, leastPixels);
    box.style.fontSize = `${pixels}px`;
  }
}
