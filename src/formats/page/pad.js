/* The pad on which people give the faces of real dice. */
import { BOARD } from "./data.js";
import { byId, findAll, make } from "./dom.js";
import { isFace } from "./game.js";
import { giveNotice } from "./side.js";

const FACES = BOARD.weights.map((_, index) => index + 1).filter(isFace);

/** @param {number} face */
export function refuseFace(face) {
  giveNotice(`That ${face} came too soon, and did not count.`);
}

/** @param {string} digit */
export function typeFace(digit) {
  if (BOARD.weights.length >= 10) {
    giveNotice("With this die, press the face in place of typing it.");
  } else if (!isFace(Number(digit))) {
    giveNotice(`This die has no ${digit}. Give one of ${FACES.join(", ")}.`);
  } else {
    findAll(byId("faces"), "button")[FACES.indexOf(Number(digit))].click();
  }
}

/** @param {(face: number) => void} onFace */
export function setUpPad(onFace) {
  let latest = 0;
  for (const face of FACES) {
    const button = make("button", "main", `${face}`);
    button.addEventListener("click", () => onFace((latest = face)));
    /* The same face again is a double tap, which needs no word. */
    button.addEventListener("early", () => face !== latest && refuseFace(face));
    byId("faces").append(button);
  }
}
