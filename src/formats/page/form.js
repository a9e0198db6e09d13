/* The form that says who is playing. */
import { byId, dialogById, findAll } from "./dom.js";
import { MOST_PLAYERS } from "./game.js";
import { getColour } from "./tokens.js";

/** @param {Element} row */
function findInputs(row) {
  const [name, computer] = row.querySelectorAll("input");
  return { name, computer };
}

function getRealDiceBox() {
  return /** @type {HTMLInputElement} */ (byId("real"));
}

function numberSeats() {
  const rows = findAll(byId("seats"), ".seat");
  rows.forEach((row, seat) => {
    const [badge, remove] = findAll(row, ".badge, button");
    const { name, computer } = findInputs(row);
    badge.textContent = `${seat + 1}`;
    badge.style.setProperty("--colour", getColour(seat));
    name.placeholder = computer.checked ? "Computer" : `Player ${seat + 1}`;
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
  computer.addEventListener("change", numberSeats);
  findAll(row, "button")[0].addEventListener("click", () => {
    row.remove();
    numberSeats();
    byId("add").focus();
  });
  byId("seats").append(row);
  numberSeats();
  return name;
}

/** @param {import("./game.js").Game} [game] Whose players it starts from. */
export function showForm(game) {
  const nobody = { name: "", isComputer: false };
  byId("seats").replaceChildren();
  (game?.players ?? [nobody, nobody]).forEach(addSeat);
  getRealDiceBox().checked = game?.hasRealDice ?? false;
  byId("cancel").hidden = game === undefined;
  dialogById("form").showModal();
}

/** @param {(game: import("./game.js").Game) => void} onBegin */
export function setUpForm(onBegin) {
  const begin = () => {
    const players = findAll(byId("seats"), ".seat").map(findInputs).map(({ name, computer }) => ({
      name: name.value.trim() || name.placeholder,
      isComputer: computer.checked,
    }));
    onBegin({ players, hasRealDice: getRealDiceBox().checked, rolls: [] });
  };
  byId("begin").addEventListener("click", begin);
  byId("seats").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      begin();
    }
  });
  byId("add").addEventListener("click", () => addSeat({ name: "", isComputer: false }).focus());
  byId("cancel").addEventListener("click", () => dialogById("form").close());
}
