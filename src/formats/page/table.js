/* The game at the table. Every change makes a new game, which is saved first and then shown. */
import { readAddress } from "./address.js";
import { drawBoard, fitWords } from "./board.js";
import { BOARD, LAST } from "./data.js";
import { showCard, showCheer } from "./dialogs.js";
import { byId, dialogById } from "./dom.js";
import { setUpForm, showForm } from "./form.js";
import { findPosition, isFace, isOver, judge, throwDice, undone } from "./game.js";
import { nameOf, tellNews } from "./news.js";
import { setUpPaper } from "./paper.js";
import { setUpPad, showDice, showSide } from "./side.js";
import { findKey, keep, recall } from "./store.js";
import { actOut, followToken, placeTokens } from "./tokens.js";

const COMPUTER_MILLISECONDS = 1300;
const MOST_SQUARES_IN_VIEW = 225; /* a larger board scrolls, so that it can be read */

const tableBoard = drawBoard(byId("view"));

/** @type {import("./game.js").Game | undefined} */
let game = recall("game") ?? undefined;
let isMoving = false;
let computerTimer = 0;

/** @type {number[]} Of real dice, so far in this roll. */
let givenFaces = [];

function isTableInUse() {
  return !document.querySelector("dialog[open]") && !document.body.classList.contains("is-editing");
}

function closeDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

function show() {
  clearTimeout(computerTimer);
  closeDialogs();
  givenFaces = [];
  if (game === undefined) {
    showForm();
    return;
  }
  const position = findPosition(game);
  placeTokens(tableBoard, game.players, position);
  followToken(tableBoard, position.move?.seat ?? 0);
  showSide(game, position);
  byId("news").textContent = tellNews(game.players, position);
  byId("undo").toggleAttribute("disabled", undone(game) === undefined);
  /* No face gets the focus, or Space would give a roll that nobody threw. */
  byId(byId("pad").hidden ? "roll" : "pad-call").focus();
  if (position.move?.verdict === "open") {
    showCard(game.players, position.move);
  } else if (isOver(position)) {
    showCheer(game.players, position);
  } else if (game.players[position.seat].isComputer) {
    rollForComputer();
  }
}

function rollForComputer() {
  computerTimer = setTimeout(() => {
    if (isTableInUse() && !document.hidden) {
      roll(throwDice());
    } else {
      rollForComputer();
    }
  }, COMPUTER_MILLISECONDS);
}

/** @param {string} text */
function giveNotice(text) {
  byId("notice").textContent = byId("form-notice").textContent = text;
}

/** @param {import("./game.js").Game | undefined} next */
function save(next) {
  game = next;
  const isKept = keep("game", game);
  giveNotice(isKept ? "" : "This browser keeps nothing, so closing the page ends the game.");
  return isKept;
}

/** @param {import("./game.js").Game | undefined} next */
function change(next) {
  save(next);
  show();
}

/**
 * Undo can still bring back the game that this one replaces.
 * @param {import("./game.js").Game} next
 */
function withBefore(next) {
  const before = game?.rolls.length === 0 ? game.before : game && { ...game, before: undefined };
  return { ...next, before };
}

/** @param {number[]} faces */
async function roll(faces) {
  if (game === undefined) {
    return;
  }
  const position = findPosition(game);
  const move = judge(position, { faces, verdict: "right" });
  const player = game.players[move.seat];
  const asks = move.landed >= 0 && BOARD.squares[move.to].words !== undefined && !player.isComputer;
  save({ ...game, rolls: [...game.rolls, { faces, verdict: asks ? "open" : "right" }] });
  showDice(faces);
  byId("call").textContent = `${nameOf(player)} moves`;
  isMoving = true;
  await actOut(tableBoard, move);
  isMoving = false;
  show();
}

/**
 * While a token moves, a press only hurries it.
 * @param {string} id
 * @param {(game: import("./game.js").Game) => void} act
 */
function onPress(id, act) {
  byId(id).addEventListener("click", () => {
    if (isMoving) {
      tableBoard.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    } else if (game === undefined) {
      showForm();
    } else {
      act(game);
    }
  });
}

/** @param {import("./game.js").Game} current */
function pressRoll(current) {
  const position = findPosition(current);
  if (isOver(position) || position.move?.verdict === "open") {
    show();
  } else if (!current.players[position.seat].isComputer && !current.hasRealDice) {
    roll(throwDice());
  }
}

/** @param {number} face */
function giveFace(face) {
  if (isMoving || byId("pad").hidden || !isFace(face)) {
    return;
  }
  givenFaces.push(face);
  if (givenFaces.length === BOARD.dice) {
    roll(givenFaces.splice(0));
  } else {
    byId("pad-call").textContent = `${givenFaces.join(" + ")} + …`;
  }
}

/** @param {"right" | "wrong"} verdict */
function giveVerdict(verdict) {
  onPress(verdict, (current) => {
    const rolls = current.rolls.map((made) => (made.verdict === "open" ? { ...made, verdict } : made));
    change({ ...current, rolls });
  });
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const isOnOtherButton = event.target instanceof HTMLButtonElement && event.target.id !== "roll";
  if (!isPlain || !isTableInUse()) {
    return;
  }
  if (event.key === " " && !isOnOtherButton) {
    event.preventDefault();
    if (!event.repeat) {
      byId("roll").click();
    }
  } else if (event.repeat && event.key === "Enter") {
    event.preventDefault();
  } else if (/^\d$/.test(event.key) && !event.repeat && BOARD.weights.length < 10) {
    giveFace(Number(event.key));
  }
}

/** @param {boolean} isOpen */
function showPaper(isOpen) {
  closeDialogs();
  document.body.classList.toggle("is-editing", isOpen);
  if (isOpen) {
    byId("print").focus();
  } else {
    show();
  }
}

function followAddress() {
  const given = readAddress(location.hash);
  if (typeof given === "string") {
    giveNotice(given);
  } else if (given !== undefined && save(withBefore(given))) {
    /* A reload then goes on with the saved game, and does not begin this one again. */
    history.replaceState(null, "", location.href.split("#")[0]);
  }
  show();
}

onPress("roll", pressRoll);
onPress("undo", (current) => change(undone(current)));
onPress("card-undo", (current) => change(undone(current)));
onPress("new", showForm);
onPress("rematch", ({ players: [first, ...others], hasRealDice }) =>
  change(withBefore({ players: [...others, first], hasRealDice, rolls: [] })));
onPress("look", closeDialogs);
giveVerdict("right");
giveVerdict("wrong");
byId("open-paper").addEventListener("click", () => isMoving || showPaper(true));
byId("form-paper").addEventListener("click", () => showPaper(true));
byId("close-paper").addEventListener("click", () => showPaper(false));
dialogById("form").addEventListener("cancel", (event) => game === undefined && event.preventDefault());
addEventListener("keydown", pressKey);
addEventListener("hashchange", followAddress);
addEventListener("storage", ({ key }) => {
  if (key === findKey("game")) {
    game = recall("game") ?? undefined; /* Another tab has played on. */
    show();
  }
});

tableBoard.style.setProperty("--least", LAST > MOST_SQUARES_IN_VIEW ? "64px" : "24px");
setUpForm((next) => change(withBefore(next)));
setUpPad(giveFace);
setUpPaper(() => fitWords(tableBoard));
fitWords(tableBoard);
followAddress();
