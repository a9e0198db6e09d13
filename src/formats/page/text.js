/* People's own words, in any script. They only ever go into the document as text. */
import { make } from "./dom.js";

/* Numbers with signs between them, and perhaps an "=" after them. */
const SUM = /(\(?\p{N}[\p{N}.,)]*(?: ?[-+−–×x*÷/:=<>] ?\(?[\p{N}?_□][\p{N}_.,)]*)+(?: ?=)?(?: ?\?)?)/u;
/* A sum that may have letters, as in "3 + x = 7". */
const FORMULA = /([(\w][\w.,()²³]*(?: ?[-+−–×*÷/^=<>] ?[(\w?][\w.,()²³]*)+(?: ?=)?)/;
const LONGEST_SUM = 36; /* A longer one would not fit on a line. */

/**
 * As a reader counts them, so that a flag or a letter with its accent is one.
 * @param {string} text
 */
export function listCharacters(text) {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/**
 * A mark of direction at the start decides, or else the first word, or else the first letter. A sum
 * has none of those, and runs from the right if its digits are Arabic.
 * @param {string} text
 */
export function findDirection(text) {
  const [first] = text.match(/^[\u200e\u200f\u061c]|\p{L}\p{M}*\p{L}/u) ?? text.match(/[\p{L}٠-٩]/u) ?? [""];
  return /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(first) ? "rtl" : "ltr";
}

/**
 * It runs in the direction of its own script, and breaks no sum over two lines.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  element.dir = findDirection(text);
  element.classList.toggle("has-marks", /\p{M}/u.test(text));
  const parts = text.split(element.dir === "rtl" && /\w/.test(text) ? FORMULA : SUM).map((part, index) => {
    if (index % 2 === 0) {
      return part;
    }
    /* In any script a sum with Latin letters runs from the left. In Hebrew every sum does. */
    const sum = make("span", part.length <= LONGEST_SUM ? "sum" : "", part);
    sum.dir = /[a-z]/i.test(part) || /\p{Script=Hebrew}/u.test(text) ? "ltr" : "";
    return sum;
  });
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
