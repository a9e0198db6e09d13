/* The game at the table. Every change makes a new game, which is saved first and then shown. */
import { readAddress } from "./address.js";
import { drawBoard, fitWords } from "./board.js";
import { BOARD } from "./data.js";
import { showCard, showCheer } from "./dialogs.js";
import { byId, dialogById, giveNotice } from "./dom.js";
import { setUpDrafts } from "./drafts.js";
import { setUpEditor } from "./editor.js";
import { fillForm, readForm, setUpForm } from "./form.js";
import { findPosition, isOver, judge, judged, playedOut, replaced, switched, throwDice, undone } from "./game.js";
import { refusePress, setUpGate, shutGate } from "./gate.js";
import { nameOf } from "./news.js";
import { setUpPad, typeFace } from "./pad.js";
import { layOutSheets, setUpPaper } from "./paper.js";
import { bringsCard } from "./questions.js";
import { announceQuiz, isUnfinished, onQuizChanged } from "./quiz.js";
import { showCall, showSide } from "./side.js";
import { keep, onKeptElsewhere, recall } from "./store.js";
import { actOut, followToken, hurry, placeTokens } from "./tokens.js";

/** @typedef {import("./game.js").Game} Game */

const COMPUTER_MILLISECONDS = 1300;
const PAUSE_IN_TYPING_MILLISECONDS = 300;

/** @type {Game | undefined} */
let game = recall("game") ?? undefined;

/** @type {Promise<void> | undefined} Of the token that is on its way. */
let walk;
let computerTimer = 0;
let drawing = 0;
let returnsToForm = false;
let usesPointer = false; /* and has not used the keys since to choose a button */

/** @type {number[]} Of real dice, so far in this roll. */
let givenFaces = [];

/* ---- Showing the game ---- */

function isTableInUse() {
  return !document.querySelector("dialog[open]") && document.body.dataset.screen === "table";
}

function closeDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/* No face gets the focus, or Space would give a roll that nobody threw. */
function focusOnThrow() {
  byId(byId("pad").hidden ? "roll" : "pad-call").focus({ preventScroll: true });
}

/** @param {Game} current */
function showButtons(current) {
  /* A button that was really disabled would drop the focus. */
  byId("undo").setAttribute("aria-disabled", `${undone(current) === current && givenFaces.length === 0}`);
  const { rolls, before } = current;
  byId("switch").hidden = before === undefined || (rolls.length > 0 && before.rolls.length > 0);
  byId("form-switch").hidden = before === undefined;
  byId("cancel").hidden = false;
}

/* Whatever is open over the table stays open. */
function show() {
  clearTimeout(computerTimer);
  hurry();
  walk = undefined;
  givenFaces = [];
  if (game === undefined) {
    if (isTableInUse()) {
      dialogById("form").showModal();
    }
    return;
  }
  const position = findPosition(game);
  const move = position.moves.at(-1);
  if (move?.verdict === "open" && !bringsCard(game.players, move) && isTableInUse()) {
    game = judged(game, "right"); /* Its question has been removed. */
    show();
    return;
  }
  const hadFocus = document.activeElement?.matches("body, #throw *");
  showButtons(game);
  showSide(game, position);
  placeTokens(game.players, position);
  followToken(position.seat);
  if (hadFocus) {
    focusOnThrow();
  }
  if (!isTableInUse()) {
    return;
  }
  if (move?.verdict === "open") {
    showCard(game.players, position.moves);
  } else if (isOver(position)) {
    showCheer(game.players, position);
  } else if (game.players[position.seat].isComputer) {
    computerTimer = setTimeout(() => (document.hidden ? show() : roll(throwDice())), COMPUTER_MILLISECONDS);
  }
}

/** @param {Game} next */
function save(next) {
  game = next;
  const isKept = keep("game", game);
  giveNotice(isKept ? "" : "This browser keeps nothing, so closing the page ends the game.");
  return isKept;
}

/** @param {Game} next */
function change(next) {
  const cameFromDialog = !isTableInUse();
  closeDialogs();
  save(next);
  shutGate(byId("throw"));
  show();
  if (cameFromDialog) {
    focusOnThrow();
  }
}

function drawQuiz() {
  fitWords(drawBoard(byId("view")));
  layOutSheets();
  if (game !== undefined) {
    const position = findPosition(game);
    placeTokens(game.players, position);
    followToken(position.seat);
  }
}

/** @param {string} screen */
function showScreen(screen) {
  const opensForm = screen === "table" && returnsToForm;
  returnsToForm = screen !== "table" && (returnsToForm || dialogById("form").open);
  closeDialogs();
  document.body.dataset.screen = screen;
  drawQuiz();
  if (opensForm) {
    dialogById("form").showModal();
  }
  show();
  if (screen === "table") {
    focusOnThrow();
  } else {
    byId(screen).focus();
  }
}

/* ---- Rolling ---- */

/** @param {number[]} faces */
async function roll(faces) {
  if (game === undefined) {
    return;
  }
  const move = judge(findPosition(game), { faces, verdict: "right" });
  const player = game.players[move.seat];
  save({ ...game, rolls: [...game.rolls, { faces, verdict: bringsCard(game.players, move) ? "open" : "right" }] });
  showButtons(game);
  showCall(faces, `${nameOf(player)} moves`);
  shutGate(byId("throw"));
  const thisWalk = (walk = actOut(move));
  await thisWalk;
  if (walk === thisWalk) {
    shutGate(byId("throw"));
    show();
  }
}

/** @param {Game} current */
function pressRoll(current) {
  const position = findPosition(current);
  if (walk !== undefined) {
    hurry();
  } else if (isOver(position) || position.moves.at(-1)?.verdict === "open") {
    show();
  } else if (current.players[position.seat].isComputer) {
    giveNotice("It is the computer's turn.");
  } else if (current.hasRealDice) {
    giveNotice("Press the face that you rolled.");
  } else {
    roll(throwDice());
  }
}

/** @param {number[]} faces */
function showGivenFaces(faces) {
  show();
  givenFaces = faces;
  if (game !== undefined && faces.length > 0) {
    showCall([], `${faces.join(" + ")} + …`);
    showButtons(game);
    giveNotice("");
  }
}

/** @param {number} face */
function giveFace(face) {
  if (walk !== undefined || byId("pad").hidden) {
    hurry();
    refusePress(`${face}`);
  } else if (givenFaces.length + 1 === BOARD.dice) {
    roll([...givenFaces.splice(0), face]);
  } else {
    showGivenFaces([...givenFaces, face]);
  }
}

/* ---- The other presses ---- */

/**
 * @param {string[]} ids
 * @param {(game: Game) => void} act
 */
function onPress(ids, act) {
  for (const id of ids) {
    byId(id).addEventListener("click", () => game !== undefined && act(game));
  }
}

/** @param {Game} current */
function pressUndo(current) {
  if (givenFaces.length > 0) {
    showGivenFaces(givenFaces.slice(0, -1));
  } else if (undone(current) !== current) {
    change(undone(current));
  } else {
    giveNotice("There is no roll to take back.");
  }
}

/** @param {Game} current */
function pressNewGame(current) {
  closeDialogs();
  fillForm(current);
  dialogById("form").showModal();
  show();
}

/** @param {Game} current */
function pressRematch(current) {
  change(replaced(current, { ...current, first: ((current.first ?? 0) + 1) % current.players.length, rolls: [] }));
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const isOnOtherButton = event.target instanceof HTMLButtonElement && event.target.id !== "roll";
  usesPointer &&= event.key !== "Tab";
  if (!isPlain || !isTableInUse()) {
    return;
  }
  /* A button that a mouse or a finger pressed has the focus, but nobody chose it for Space. */
  if (event.key === " " && (usesPointer || !isOnOtherButton)) {
    event.preventDefault();
    focusOnThrow();
    if (!event.repeat) {
      byId("roll").click();
    }
  } else if (/^\d$/.test(event.key) && !event.repeat && game?.hasRealDice) {
    typeFace(event.key);
  }
}

function followAddress() {
  const given = readAddress(location.hash);
  if (typeof given === "string") {
    giveNotice(given);
  } else if (given !== undefined) {
    const begun = [game, game && switched(game)].find((kept) => kept?.link === given.link);
    closeDialogs();
    if (save(begun ?? replaced(game, given))) {
      history.replaceState(null, "", location.href.split("#")[0]);
    }
    if (begun !== undefined && begun.rolls.length > given.rolls.length) {
      giveNotice("This link's game goes on where it was left. New game starts afresh.");
    }
  }
  show();
}

onPress(["roll"], pressRoll);
onPress(["undo", "card-undo"], pressUndo);
onPress(["new", "cheer-new"], pressNewGame);
onPress(["rematch"], pressRematch);
onPress(["skip"], (current) => change(playedOut(current)));
onPress(["go-on"], (current) => change({ ...current, ...readForm() }));
byId("begin").addEventListener("click", () => change(replaced(game, { ...readForm(), rolls: [] })));
onPress(["switch", "form-switch"], (current) => change(switched(current)));
onPress(["look", "cancel"], closeDialogs);
onPress(["right"], (current) => change(judged(current, "right")));
onPress(["wrong"], (current) => change(judged(current, "wrong")));
document.querySelectorAll("button[data-shows]").forEach((button) =>
  button.addEventListener("click", () => showScreen(button.getAttribute("data-shows") ?? "")));
addEventListener("pointerdown", () => (usesPointer = true));
dialogById("form").addEventListener("cancel", (event) => game === undefined && event.preventDefault());
dialogById("form").addEventListener("close", show);
addEventListener("keydown", pressKey);
addEventListener("hashchange", followAddress);
addEventListener("resize", () => game !== undefined && followToken(findPosition(game).seat));
onKeptElsewhere("game", () => {
  game = recall("game") ?? undefined;
  dialogById("card").close();
  dialogById("cheer").close();
  byId("go-on").hidden = true; /* The form may have another game's seats. */
  shutGate(byId("throw"));
  show();
});

document.body.dataset.screen = "table";
/* The table of questions hides the board and the sheets, so they wait until it is left or printed.
 * The sheets of a long quiz take too long to lay out at every key, so they wait for a pause. */
onQuizChanged((isTyping) => {
  clearTimeout(drawing);
  if (isTyping && document.body.dataset.screen === "paper") {
    drawing = setTimeout(layOutSheets, PAUSE_IN_TYPING_MILLISECONDS);
  } else if (document.body.dataset.screen !== "editor") {
    drawQuiz();
  }
});
addEventListener("beforeprint", layOutSheets);
setUpForm();
setUpPad(giveFace);
setUpPaper();
setUpDrafts();
setUpEditor(showScreen, () => game !== undefined && save(replaced(game, { ...game, rolls: [] })));
announceQuiz();
followAddress();
if (isUnfinished()) {
  showScreen("editor");
}
setUpGate();
