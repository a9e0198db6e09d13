/* The tokens: where they stand, and how they walk and ride the jumps. */
import { makeBadges } from "./badges.js";
import { BOARD, LAST } from "./data.js";
import { byId, findAll, make } from "./dom.js";
import { spills } from "./text.js";

/** @typedef {{x: number, y: number}} Spot In squares, from the board's top left corner. */

const STEP_MILLISECONDS = 230;
const LONGEST_WALK_MILLISECONDS = 2400;
const RIDE_MILLISECONDS = 900;
const LINGER_MILLISECONDS = 600; /* before the board scrolls on to the next player */
const POINTS_IN_RIDE = 24;
const PICTURE_CELL = 1000;
const START_LABEL_WIDTH = 1;

/**
 * A token's width, in squares, when that many share the square. None covers another.
 * @param {number} square
 * @param {number} count
 */
function measureToken(square, count) {
  if (square === 0) {
    return Math.min(0.48, BOARD.columns / count);
  }
  return count > 4 ? 0.38 : 0.48;
}

/**
 * Tokens that share a square stand in rows of two or three, and on the start in one row.
 * @param {number} square
 * @returns {Spot}
 */
function findSpot(square, place = 0, count = 1) {
  const { column, row } = BOARD.squares[square];
  const width = measureToken(square, count);
  if (square === 0) {
    return { x: Math.min(START_LABEL_WIDTH, BOARD.columns - count * width) + (place + 0.5) * width, y: row + 0.25 };
  }
  if (count === 1) {
    return { x: column + 0.68, y: row + 0.5 };
  }
  const inRow = count > 4 ? 3 : 2;
  const rows = Math.ceil(count / inRow);
  return {
    x: column + 0.5 + width * ((place % inRow) - (inRow - 1) / 2),
    y: row + (rows === 1 ? 0.6 : 0.5) + width * (Math.floor(place / inRow) - (rows - 1) / 2),
  };
}

/** @param {Spot} spot */
function toStyle({ x, y }) {
  return { left: `${x}em`, top: `${y}em` };
}

function listTokens() {
  return findAll(byId("view"), ".token");
}

/**
 * @param {import("./game.js").Player[]} players
 * @param {import("./game.js").Position} position
 */
export function placeTokens(players, { squares, seat: inTurn }) {
  listTokens().forEach((token) => token.remove());
  makeBadges(players).forEach((badge, seat) => {
    const square = squares[seat];
    const sharing = [...squares.keys()].filter((other) => squares[other] === square);
    const token = make("div", seat === inTurn ? "token in-turn" : "token", badge);
    token.dataset.seat = `${seat + 1}`;
    token.dataset.square = `${square}`;
    token.classList.toggle("in-crowd", sharing.length > 4);
    token.style.setProperty("--width", `${measureToken(square, sharing.length)}`);
    Object.assign(token.style, toStyle(findSpot(square, sharing.indexOf(seat), sharing.length)));
    byId("view").children[0].append(token);
  });
}

/**
 * On a board too large for the screen, this brings the token into the middle half of the view.
 * @param {number} seat
 */
export function followToken(seat) {
  const { x, y } = listTokens()[seat].getBoundingClientRect();
  const view = byId("view").getBoundingClientRect();
  const overshoot = (/** @type {number} */ at, /** @type {number} */ length) =>
    at - Math.min(Math.max(at, length / 4), (3 * length) / 4);
  byId("view").scrollBy(overshoot(x - view.x, view.width), overshoot(y - view.y, view.height));
}

/** @param {number} seat */
export function pointOutToken(seat) {
  listTokens().forEach((token, other) => token.classList.toggle("pointed-out", other === seat));
  followToken(seat);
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
 * @param {number} from
 */
function listRide(from) {
  const curve = byId("view").querySelector(`.chute[data-from="${from}"] path`);
  const spots = [findSpot(from)];
  for (let point = 0; curve instanceof SVGPathElement && point <= POINTS_IN_RIDE; point++) {
    const { x, y } = curve.getPointAtLength((curve.getTotalLength() * point) / POINTS_IN_RIDE);
    spots.push({ x: x / PICTURE_CELL, y: y / PICTURE_CELL });
  }
  return [...spots, findSpot(BOARD.squares[from].jump)];
}

/** @param {import("./game.js").Move} move */
function listLegs(move) {
  if (move.landed < 0) {
    return [{ spots: [findSpot(move.from), findSpot(move.to)], duration: RIDE_MILLISECONDS }];
  }
  const duration = Math.min(move.sum * STEP_MILLISECONDS, LONGEST_WALK_MILLISECONDS);
  const legs = [{ spots: listSteps(move), duration }];
  for (let square = move.landed; square !== move.to; square = BOARD.squares[square].jump) {
    legs.push({ spots: listRide(square), duration: RIDE_MILLISECONDS });
  }
  return legs;
}

/* Ends any walk at once. */
export function hurry() {
  listTokens().flatMap((token) => token.getAnimations()).forEach((animation) => animation.finish());
}

/** @param {import("./game.js").Move} move */
export async function actOut(move) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return;
  }
  const token = listTokens()[move.seat];
  const endDelay = spills(byId("view")) ? LINGER_MILLISECONDS : 0;
  let delay = 0;
  const animations = listLegs(move).map(({ spots, duration }, leg) => {
    const frames = spots.map((spot) => ({ ...toStyle(spot), easing: leg > 0 ? "linear" : "ease-in-out" }));
    const animation = token.animate(frames, { duration, delay, endDelay, fill: "forwards" });
    delay += duration + STEP_MILLISECONDS;
    return animation.finished;
  });
  const following = setInterval(() => followToken(move.seat), 20);
  await Promise.allSettled(animations);
  clearInterval(following);
}
