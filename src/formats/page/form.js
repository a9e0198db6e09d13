/* The form that says who is playing. */
import { getColour } from "./badges.js";
import { byId, findAll, inputById } from "./dom.js";
import { MOST_PLAYERS, findPosition, isOver } from "./game.js";
import { shutGate } from "./gate.js";

/** @param {Element} row */
function findInputs(row) {
  const [name, computer] = row.querySelectorAll("input");
  return { name, computer };
}

/**
 * @param {number} seat
 * @param {boolean} isComputer
 * @param {string[]} taken In lower case.
 */
function makeUpName(seat, isComputer, taken) {
  for (let number = isComputer ? 1 : seat + 1; ; number++) {
    const name = isComputer ? `Computer${number > 1 ? ` ${number}` : ""}` : `Player ${number}`;
    if (!taken.includes(name.toLowerCase())) {
      return name;
    }
  }
}

function numberSeats() {
  const rows = findAll(byId("seats"), ".seat");
  const taken = rows.map((row) => findInputs(row).name.value.trim().toLowerCase());
  rows.forEach((row, seat) => {
    const [badge, remove] = findAll(row, ".badge, button");
    const { name, computer } = findInputs(row);
    badge.textContent = `${seat + 1}`;
    badge.style.setProperty("--colour", getColour(seat));
    name.placeholder = makeUpName(seat, computer.checked, taken);
    taken[seat] ||= name.placeholder.toLowerCase();
    name.setAttribute("aria-label", `Name of player ${seat + 1}`);
    remove.setAttribute("aria-label", `Remove player ${seat + 1}`);
    remove.toggleAttribute("disabled", rows.length === 1);
  });
  byId("add").toggleAttribute("disabled", rows.length === MOST_PLAYERS);
}

/** @param {import("./game.js").Player} player */
function addSeat(player) {
  const template = /** @type {HTMLTemplateElement} */ (byId("seat"));
  const row = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const { name, computer } = findInputs(row);
  name.value = player.name;
  computer.checked = player.isComputer;
  findAll(row, "button")[0].addEventListener("click", () => {
    row.remove();
    byId("go-on").hidden = true;
    shutGate(byId("seats"));
    numberSeats();
    byId("add").focus();
  });
  byId("seats").append(row);
  numberSeats();
  return name;
}

/**
 * Nothing else empties the form, so typed names outlast whatever happens behind it.
 * @param {import("./game.js").Game} [game] Whose players it starts from.
 */
export function fillForm(game) {
  const nobody = { name: "", isComputer: false };
  byId("seats").replaceChildren();
  (game?.players ?? [nobody, nobody]).forEach(addSeat);
  inputById("real").checked = game?.hasRealDice ?? false;
  byId("go-on").hidden = !game?.rolls.length || isOver(findPosition(game));
}

/**
 * Enter goes on to the next name, and from the last to the game. It ends no game in progress.
 * @param {KeyboardEvent} event
 */
function pressKeyInSeat(event) {
  if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) {
    event.preventDefault();
    const next = event.target.closest(".seat")?.nextElementSibling;
    if (next) {
      findInputs(next).name.focus();
    } else {
      byId(byId("go-on").hidden ? "begin" : "go-on").click();
    }
  }
}

export function readForm() {
  const players = findAll(byId("seats"), ".seat").map(findInputs).map(({ name, computer }) => ({
    name: name.value.trim() || name.placeholder,
    isComputer: computer.checked,
  }));
  return { players, hasRealDice: inputById("real").checked };
}

export function setUpForm() {
  byId("seats").addEventListener("keydown", pressKeyInSeat);
  byId("seats").addEventListener("input", numberSeats);
  byId("add").addEventListener("click", () => {
    addSeat({ name: "", isComputer: false }).focus();
    byId("go-on").hidden = true;
    shutGate(byId("seats"));
  });
  fillForm();
}
