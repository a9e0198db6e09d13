/* The tokens: where they stand, and how they walk and ride the jumps. */
import { BOARD, LAST } from "./data.js";
import { findAll, make } from "./dom.js";

/** @typedef {{x: number, y: number}} Spot In squares, from the board's top left corner. */

const COLOURS = ["#d92638", "#1b5fd0", "#0b8552", "#a86400", "#7a3fc4", "#c2258a", "#0a7c8c", "#4a5560"];
const STEP_MILLISECONDS = 230;
const LONGEST_WALK_MILLISECONDS = 2400;
const RIDE_MILLISECONDS = 900;
const POINTS_IN_RIDE = 24;
const PICTURE_CELL = 1000;

/** @param {number} seat */
export function getColour(seat) {
  return COLOURS[seat];
}

/**
 * It shows the name's first letter, or the seat's number if another name has that letter too.
 * @param {import("./game.js").Player[]} players
 * @param {number} seat
 */
export function makeBadge(players, seat) {
  const letters = players.map(({ name }) => [...name][0].toUpperCase());
  const isShared = letters.filter((letter) => letter === letters[seat]).length > 1;
  const badge = make("span", "badge", isShared ? `${seat + 1}` : letters[seat]);
  badge.style.setProperty("--colour", COLOURS[seat]);
  badge.setAttribute("aria-hidden", "true");
  return badge;
}

/**
 * Tokens that share a square stand side by side, in rows of three.
 * @param {number} square
 * @returns {Spot}
 */
function findSpot(square, place = 0, count = 1) {
  const { column, row } = BOARD.squares[square];
  if (square === 0) {
    return { x: 1.15 + place * Math.min(0.45, (BOARD.columns - 1.4) / count), y: row + 0.25 };
  }
  const inRow = Math.min(count, 3);
  const y = (count > 3 ? 0.3 : 0.46) + 0.24 * Math.floor(place / 3);
  return { x: column + (count > 1 ? 0.52 : 0.64) + 0.27 * ((place % 3) - (inRow - 1) / 2), y: row + y };
}

/** @param {Spot} spot */
function toStyle({ x, y }) {
  return { left: `${x}em`, top: `${y}em` };
}

/**
 * @param {HTMLElement} board
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Position} position
 */
export function placeTokens(board, players, { squares, seat: inTurn }) {
  findAll(board, ".token").forEach((token) => token.remove());
  squares.forEach((square, seat) => {
    const sharing = [...squares.keys()].filter((other) => squares[other] === square);
    const token = make("div", seat === inTurn ? "token in-turn" : "token", makeBadge(players, seat));
    token.dataset.seat = `${seat + 1}`;
    token.dataset.square = `${square}`;
    Object.assign(token.style, toStyle(findSpot(square, sharing.indexOf(seat), sharing.length)));
    board.append(token);
  });
}

/**
 * On a board too large for the screen, this brings the token into view.
 * @param {HTMLElement} board
 * @param {number} seat
 */
export function followToken(board, seat) {
  findAll(board, ".token")[seat].scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {import("./game.js").Move} move */
function listSteps({ from, sum, landed }) {
  const steps = [from];
  for (let step = 1; step <= sum && (landed !== LAST || from + step <= LAST); step++) {
    steps.push(LAST - Math.abs(LAST - from - step));
  }
  return steps.map((square) => findSpot(Math.max(square, 0)));
}

/**
 * Along a chute's own curve, or straight up a ladder.
 * @param {HTMLElement} board
 * @param {number} from
 */
function listRide(board, from) {
  const curve = board.querySelector(`.chute[data-from="${from}"] path`);
  const spots = [findSpot(from)];
  for (let point = 0; curve instanceof SVGPathElement && point <= POINTS_IN_RIDE; point++) {
    const { x, y } = curve.getPointAtLength((curve.getTotalLength() * point) / POINTS_IN_RIDE);
    spots.push({ x: x / PICTURE_CELL, y: y / PICTURE_CELL });
  }
  return [...spots, findSpot(BOARD.squares[from].jump)];
}

/**
 * @param {HTMLElement} board
 * @param {import("./game.js").Move} move
 */
function listLegs(board, move) {
  if (move.landed < 0) {
    return [{ spots: [findSpot(move.from), findSpot(move.to)], duration: RIDE_MILLISECONDS }];
  }
  const duration = Math.min(move.sum * STEP_MILLISECONDS, LONGEST_WALK_MILLISECONDS);
  const legs = [{ spots: listSteps(move), duration }];
  for (let square = move.landed; square !== move.to; square = BOARD.squares[square].jump) {
    legs.push({ spots: listRide(board, square), duration: RIDE_MILLISECONDS });
  }
  return legs;
}

/**
 * Acts a move out. Finishing the board's animations hurries it.
 * @param {HTMLElement} board
 * @param {import("./game.js").Move} move
 */
export async function actOut(board, move) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return;
  }
  const token = findAll(board, ".token")[move.seat];
  let delay = 0;
  const animations = listLegs(board, move).map(({ spots, duration }, leg) => {
    const frames = spots.map((spot) => ({ ...toStyle(spot), easing: leg > 0 ? "linear" : "ease-in-out" }));
    const animation = token.animate(frames, { duration, delay, fill: "forwards" });
    delay += duration + STEP_MILLISECONDS;
    return animation.finished;
  });
  const following = setInterval(() => followToken(board, move.seat), 20);
  await Promise.allSettled(animations);
  clearInterval(following);
}
