/* The pad on which people give the faces of real dice. */
import { BOARD } from "./data.js";
import { byId, findAll, giveNotice, makeButton } from "./dom.js";
import { isFace } from "./game.js";

const FACES = BOARD.weights.map((_, index) => index + 1).filter(isFace);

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
  for (const face of FACES) {
    const button = makeButton(`${face}`, () => onFace(face));
    button.className = "main";
    button.toggleAttribute("data-repeats", BOARD.dice > 1); /* Two quick taps are then a double. */
    byId("faces").append(button);
  }
}
