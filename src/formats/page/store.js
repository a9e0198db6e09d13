/* What outlasts a reload, kept apart for each board. */
import { BOARD_TEXT } from "./data.js";

/** @typedef {"localStorage" | "sessionStorage"} Shelf The second lasts only as long as its tab. */

/* The 64-bit FNV-1a hash of the whole board. */
const BOARD_KEY = [...BOARD_TEXT].reduce(
  (hash, letter) => BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n),
  0xcbf29ce484222325n,
);

/** @param {string} name */
function findKey(name) {
  return `chutes 1 ${BOARD_KEY} ${name}`;
}

/**
 * Returns whether the browser kept it.
 * @param {string} name
 * @param {unknown} value
 * @param {Shelf} shelf
 */
export function keep(name, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(findKey(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {() => void} act For when another tab has changed it.
 */
export function onKeptElsewhere(name, act) {
  addEventListener("storage", ({ key }) => key === findKey(name) && act());
}

/**
 * @param {string} name
 * @param {Shelf} shelf
 */
export function recall(name, shelf = "localStorage") {
  try {
    return JSON.parse(window[shelf].getItem(findKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name */
export function recallOfEveryBoard(name) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.replace(/^chutes 1 \d+ /, "") === name);
    return keys.map((key) => JSON.parse(localStorage[key]));
  } catch {
    return [];
  }
}
