/* The one gate for all presses. When what is under a finger changes, the second half of a double
 * tap must not count as a press of the new thing, so presses there are ignored for a moment. */
import { giveNotice } from "./dom.js";

const SHUT_MILLISECONDS = 400;
const DRUMMING_MILLISECONDS = 250; /* Presses this close together all count as the first. */

/** @type {WeakMap<Element, number>} */
const shutUntil = new WeakMap();

/** @param {Element} area */
export function shutGate(area) {
  shutUntil.set(area, performance.now() + SHUT_MILLISECONDS);
}

/** @param {string} what */
export function refusePress(what) {
  giveNotice(`That ${what} came too soon, and did not count.`);
}

/**
 * Enter and Space on a button arrive here as clicks too.
 * @param {MouseEvent} event
 */
function guardClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button, label, input") : null;
  for (let area = control; area !== null; area = area.parentElement) {
    const until = shutUntil.get(area) ?? 0;
    if (event.timeStamp < until) {
      shutUntil.set(area, Math.max(until, event.timeStamp + DRUMMING_MILLISECONDS));
      event.preventDefault();
      event.stopPropagation();
      refusePress(control?.matches("#faces *") ? `${control.textContent}` : "press");
      return;
    }
  }
  if (control) {
    giveNotice("");
  }
  if (event.isTrusted && control?.matches("button:not([data-repeats])")) {
    shutGate(control);
  }
}

/** @param {KeyboardEvent} event */
function guardHeldKey(event) {
  if (event.repeat && event.key === "Enter") {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function setUpGate() {
  addEventListener("click", guardClick, true);
  addEventListener("keydown", guardHeldKey, true);
  /* A dialog or a screen that comes or goes changes everything. */
  new MutationObserver(() => shutGate(document.body)).observe(document.body, {
    subtree: true,
    attributeFilter: ["open", "data-screen"],
  });
}
