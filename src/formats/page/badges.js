/* What marks a player's token: a colour, and a letter or two. */
import { make } from "./dom.js";
import { listCharacters } from "./text.js";

const COLOURS = ["#d92638", "#1b5fd0", "#0b8552", "#a86400", "#7a3fc4", "#c2258a", "#0a7c8c", "#4a5560"];

/** @param {number} seat */
export function getColour(seat) {
  return COLOURS[seat];
}

/** @param {string} name */
function listLetters(name) {
  const characters = listCharacters(name.normalize().toLowerCase());
  const letters = characters.filter((character) => !/^[\s\p{P}\p{C}]+$/u.test(character));
  return letters.length > 0 ? letters : characters;
}

/**
 * The initial. Where that clashes: with a number that ends the name, as in P2; or else with a later
 * letter, as in An and Av; or else with the first number that is free.
 * @param {import("./game.js").Player[]} players
 */
function listInitials(players) {
  const names = players.map(({ name }) => listLetters(name));
  /** @type {string[]} */
  const taken = [];
  names.forEach(([first, ...rest], seat) => {
    const capital = listCharacters(first.toUpperCase())[0];
    const ending = rest.join("").match(/\d$/) ?? [];
    const isFree = (/** @type {string} */ second) =>
      !taken.includes(capital + second) &&
      names.every((name, other) => other === seat || name[0] !== first || (second !== "" && name[1] !== second));
    taken.push(capital + ["", ...ending, ...rest, ..."123456789"].find(isFree));
  });
  return taken;
}

/** @param {import("./game.js").Player[]} players */
export function makeBadges(players) {
  return listInitials(players).map((initials, seat) => {
    const badge = make("span", listCharacters(initials).length > 1 ? "badge two" : "badge", make("b", "", initials));
    badge.style.setProperty("--colour", COLOURS[seat]);
    badge.setAttribute("aria-hidden", "true");
    return badge;
  });
}
