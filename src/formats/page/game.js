/* What concerns several tokens or several rolls. All else is looked up in the move table.
 * A game is its players and its rolls, and where it stands is worked out from those. */
import { BOARD, LAST, TURN_START } from "./data.js";

/**
 * @typedef {{name: string, isComputer: boolean}} Player
 * @typedef {{faces: number[], verdict: "open" | "right" | "wrong"}} Roll
 * @typedef {{players: Player[], hasRealDice: boolean, rolls: Roll[], before?: Game}} Game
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
 * @property {Roll["verdict"]} verdict
 *
 * @typedef {object} Position
 * @property {number[]} squares By seat.
 * @property {boolean[]} waits By seat: whether it has a turn to miss.
 * @property {number[]} finished Seats, in order.
 * @property {number} seat In turn.
 * @property {number} sixes So far in this turn.
 * @property {number} turnFrom
 * @property {number[]} skipped Seats that have missed a turn since the last move.
 * @property {Move} [move] The last.
 */

export const MOST_PLAYERS = 8;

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
  return position.finished.length >= needed && position.move?.verdict !== "open";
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
  const move = { seat, faces, sum, from, landed: -1, to: from, bumped: -1, verdict };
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
      position.skipped.push(position.seat);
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
  position.move = move;
  position.skipped = [];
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
export function findPosition({ players, rolls }) {
  /** @type {Position} */
  const position = {
    squares: players.map(() => BOARD.start),
    waits: players.map(() => false),
    finished: [],
    seat: 0,
    sixes: 0,
    turnFrom: BOARD.start,
    skipped: [],
  };
  rolls.forEach((roll) => advance(position, roll));
  return position;
}

/**
 * The game before the last roll by a person, or else the game that this one replaced.
 * @param {Game} game
 */
export function undone(game) {
  const position = findPosition({ ...game, rolls: [] });
  let kept = -1;
  game.rolls.forEach((roll, index) => {
    kept = game.players[position.seat].isComputer ? kept : index;
    advance(position, roll);
  });
  return kept >= 0 ? { ...game, rolls: game.rolls.slice(0, kept) } : game.before;
}
