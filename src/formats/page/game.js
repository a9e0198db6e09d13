/* What concerns several tokens or several rolls. All else is looked up in the move table.
 * A game is its players and its rolls, and where it stands is worked out from those. */
import { BOARD, LAST, TURN_START } from "./data.js";
import { bringsCard } from "./questions.js";

/**
 * @typedef {{name: string, isComputer: boolean}} Player
 * @typedef {{faces: number[], verdict: "open" | "right" | "wrong"}} Roll
 *
 * @typedef {object} Game
 * @property {Player[]} players
 * @property {boolean} hasRealDice
 * @property {Roll[]} rolls
 * @property {number} [first] The seat that goes first, if it is not 0.
 * @property {string} [link] What the address said, if the game came from there.
 * @property {Game} [before] The other game that is kept.
 *
 * @typedef {object} Move
 * @property {number} seat From 0.
 * @property {number[]} faces
 * @property {number} sum
 * @property {number} from
 * @property {number} landed Below 0 if the token was blocked or penalized.
 * @property {number} to
 * @property {boolean} isPenalty
 * @property {boolean} rollsAgain
 * @property {number} bumped A seat, or -1.
 * @property {number[]} skipped Seats that then missed their turn.
 * @property {Roll["verdict"]} verdict
 *
 * @typedef {object} Position
 * @property {number[]} squares By seat.
 * @property {boolean[]} waits By seat: whether it has a turn to miss.
 * @property {number[]} finished Seats, in order.
 * @property {number} seat In turn.
 * @property {number} sixes So far in this turn.
 * @property {number} turnFrom
 * @property {Move[]} moves
 */

export const MOST_PLAYERS = 8;
const MOST_SKIPPED_ROLLS = 5000;

/** @param {number} face */
export function isFace(face) {
  return BOARD.weights[face - 1] > 0;
}

export function throwDice() {
  const faces = BOARD.weights.flatMap((weight, index) => Array(weight).fill(index + 1));
  return Array.from({ length: BOARD.dice }, () => faces[Math.floor(Math.random() * faces.length)]);
}

/** @param {Position} position */
export function isOver(position) {
  const needed = BOARD.places ? Math.max(position.squares.length - 1, 1) : 1;
  return position.finished.length >= needed && position.moves.at(-1)?.verdict !== "open";
}

/**
 * @param {Position} position
 * @param {Roll} roll
 * @returns {Move}
 */
export function judge(position, { faces, verdict }) {
  const { seat, squares } = position;
  const from = squares[seat];
  const sum = faces.reduce((total, face) => total + face);
  const isSix = faces.every((face) => face === faces[0]) && BOARD.againFaces.includes(faces[0]);
  const move = { seat, faces, sum, from, landed: -1, to: from, bumped: -1, skipped: [], verdict };
  if (isSix && BOARD.mostSixes > 0 && position.sixes === BOARD.mostSixes) {
    const { penalty } = BOARD.squares[from];
    const to = penalty === TURN_START ? position.turnFrom : penalty;
    return { ...move, to, isPenalty: true, rollsAgain: false };
  }
  const landed = BOARD.squares[from].landings[sum - BOARD.dice];
  if (landed < 0) {
    return { ...move, landed, isPenalty: false, rollsAgain: isSix };
  }
  const to = BOARD.squares[landed].rest;
  const { bumps, miss, again } = BOARD.squares[to];
  const bumped = bumps ? squares.findIndex((square, other) => other !== seat && square === to) : -1;
  const rollsAgain = (isSix || again === true) && !miss && to !== LAST;
  return { ...move, landed, to, bumped, isPenalty: false, rollsAgain };
}

/** @param {Position} position */
function passTurn(position) {
  const { squares, waits } = position;
  while (position.finished.length < squares.length) {
    position.seat = (position.seat + 1) % squares.length;
    if (waits[position.seat]) {
      waits[position.seat] = false;
      position.moves.at(-1)?.skipped.push(position.seat);
    } else if (squares[position.seat] !== LAST) {
      break;
    }
  }
  position.sixes = 0;
  position.turnFrom = squares[position.seat];
}

/**
 * @param {Position} position
 * @param {Move} move
 */
function moveTokens(position, { seat, landed, to, bumped }) {
  position.squares[seat] = to;
  position.waits[seat] = landed >= 0 && BOARD.squares[to].miss === true;
  if (bumped >= 0) {
    position.squares[bumped] = BOARD.start;
    position.waits[bumped] = false;
  }
  if (to === LAST) {
    position.finished.push(seat);
  }
}

/**
 * After a wrong answer no token has moved, and the turn passes. While one is open, it does not.
 * @param {Position} position
 * @param {Roll} roll
 */
export function advance(position, roll) {
  const move = judge(position, roll);
  position.moves.push(move);
  if (move.verdict !== "wrong") {
    moveTokens(position, move);
  }
  if (move.rollsAgain && move.verdict === "right") {
    position.sixes++;
  } else if (move.verdict !== "open" && !isOver(position)) {
    passTurn(position);
  }
}

/** @param {Game} game */
export function findPosition({ players, rolls, first = 0 }) {
  /** @type {Position} */
  const position = {
    squares: players.map(() => BOARD.start),
    waits: players.map(() => false),
    finished: [],
    seat: first,
    sixes: 0,
    turnFrom: BOARD.start,
    moves: [],
  };
  rolls.forEach((roll) => advance(position, roll));
  return position;
}

/**
 * @param {Game} game
 * @param {Roll["verdict"]} verdict On the card that is open.
 */
export function judged(game, verdict) {
  return { ...game, rolls: game.rolls.map((made) => (made.verdict === "open" ? { ...made, verdict } : made)) };
}

/**
 * The game before the last thing that a person did, which is a roll or the verdict on its card. It
 * is the same game if there is none.
 * @param {Game} game
 */
export function undone(game) {
  const { moves } = findPosition(game);
  const last = moves.map(({ seat }) => game.players[seat].isComputer).lastIndexOf(false);
  if (last < 0) {
    return game;
  }
  const rolls = game.rolls.slice(0, last);
  if (moves[last].verdict !== "open" && bringsCard(game.players, moves[last])) {
    rolls.push({ faces: moves[last].faces, verdict: "open" });
  }
  return { ...game, rolls };
}

/**
 * The game after the computers have played it out. A board with a trap may stop them short.
 * @param {Game} game
 */
export function playedOut(game) {
  const position = findPosition(game);
  const rolls = [...game.rolls];
  while (!isOver(position) && rolls.length < game.rolls.length + MOST_SKIPPED_ROLLS) {
    rolls.push({ faces: throwDice(), verdict: "right" });
    advance(position, rolls[rolls.length - 1]);
  }
  return { ...game, rolls };
}

/**
 * The next game, which keeps the one that it replaces. A game with no rolls does not oust one.
 * @param {Game | undefined} game
 * @param {Game} next
 */
export function replaced(game, next) {
  const kept = game?.rolls.length === 0 ? game.before : game;
  return { ...next, before: kept && { ...kept, before: undefined } };
}

/**
 * The other game, which keeps this one in its turn.
 * @param {Game} game
 */
export function switched(game) {
  return game.before === undefined ? game : { ...game.before, before: { ...game, before: undefined } };
}
