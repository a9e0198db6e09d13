/* What outlasts a reload, kept apart for each board. */
import { BOARD_TEXT } from "./data.js";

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
 */
export function keep(name, value) {
  try {
    localStorage.setItem(findKey(name), JSON.stringify(value));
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

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(findKey(name)) ?? "null");
  } catch {
    return null;
  }
}
