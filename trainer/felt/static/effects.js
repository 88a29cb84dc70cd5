// What moves and sounds as one scene gives way to the next. It compares the two, so no page has to ask.
import { box, nodeOf } from "./draw.js";
import { sounds, wakeSound } from "./sounds.js";

const BIG_CARDS = ".hand.big .card";
const MISSED = ".inaccuracy, .mistake, .blunder";
const THROW_MS = 260;
const CHIP_MS = 420;
const CHIPS = 4;
const CONFETTI = 18;
const CONFETTI_MS = 1100;
// The share of its way that a thing flies before it begins to fade.
const FADES_FROM = 0.75;
// The cards of a big hand land first.
const CHEER_DELAY_MS = 250;

/**
 * @typedef {object} Before
 * @property {{ card: Element, place: DOMRect }[]} cards
 * @property {number} width The table's.
 * @property {number} pot
 * @property {DOMRect | null} actor
 * @property {boolean} hasWinner
 */

/**
 * @typedef {object} Flight
 * @property {HTMLElement} thing
 * @property {{ x: number, y: number }} from A point of the layer in which things fly.
 * @property {Keyframe} to
 * @property {KeyframeAnimationOptions} timing
 */

/**
 * Notes what a scene shows, before it is replaced.
 * @param {Element} scene
 * @param {Element} layer The layer over it, in which things fly.
 * @returns {Before}
 */
export function noteScene(scene, layer) {
  const actor = scene.querySelector(".seat.acting");
  return {
    cards: [...scene.querySelectorAll(BIG_CARDS)].map((card) => ({ card, place: placeIn(layer, card) })),
    width: layer.clientWidth,
    pot: potIn(scene),
    actor: actor && placeIn(layer, actor),
    hasWinner: scene.querySelector(".seat.winner") !== null,
  };
}

/**
 * @param {Before} before
 * @param {Element} scene The scene that has just been drawn.
 * @param {Element} layer
 */
export function playEffects(before, scene, layer) {
  const faces = [...scene.querySelectorAll(BIG_CARDS)].map((card) => nodeOf(card).face);
  const gone = before.cards.filter(({ card }) => nodeOf(card).face && !faces.includes(nodeOf(card).face));
  const thrown = faces.length ? gone : [];
  const cheer = scene.querySelector(".cheer");
  const grade = scene.querySelector(".felt .verdict .grade");
  const chips = chipsMoved(before, scene, layer);

  if (scene.querySelector(".your-turn")) callToPlay();
  if (thrown.length) sounds.sweep();
  sounds.deal(scene.querySelectorAll(".card.fresh").length);
  if (chips.length) sounds.chips();
  if (cheer) sounds.cheer();
  else if (grade) (grade.matches(MISSED) ? sounds.miss : sounds.right)();

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  /** @type {Flight[]} */
  const flights = [
    ...thrown.map((each) => thrownCard(each, before.width / 2)),
    ...chips.flatMap(slidingChips),
  ];
  if (cheer) flights.push(...confetti(placeIn(layer, cheer)));
  for (const flight of flights) fly(flight, layer);
}

/**
 * Measures an element from the layer's corner. After any change, that makes the browser lay out the page.
 * @param {Element} layer
 * @param {Element} element
 */
function placeIn(layer, element) {
  const [corner, { x, y, width, height }] = [layer.getBoundingClientRect(), element.getBoundingClientRect()];
  return new DOMRect(x - corner.x, y - corner.y, width, height);
}

/** Tells a player who has been waiting for others that it is their turn. */
function callToPlay() {
  // A browser allows no sound before the page has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  wakeSound();
  sounds.turn();
}

/** @param {Element} scene */
function potIn(scene) {
  return Number(scene.querySelector(".table .pot b")?.textContent ?? 0);
}

/**
 * Returns where chips go from and to: a bet into the pot, and the pot to each winner.
 * @param {Before} before
 * @param {Element} scene
 * @param {Element} layer
 * @returns {[DOMRect, DOMRect][]}
 */
function chipsMoved(before, scene, layer) {
  const pot = scene.querySelector(".table .pot");
  if (!pot) return [];
  const winners = before.hasWinner ? [] : [...scene.querySelectorAll(".seat.winner")];
  if (winners.length) return winners.map((seat) => [placeIn(layer, pot), placeIn(layer, seat)]);
  return before.actor && potIn(scene) > before.pot ? [[before.actor, placeIn(layer, pot)]] : [];
}

/**
 * @param {{ card: Element, place: DOMRect }} thrown
 * @param {number} toward The middle of the table.
 */
function thrownCard({ card, place }, toward) {
  const thing = box("flying");
  thing.style.width = `${place.width}px`;
  thing.append(box("card"));
  thing.firstElementChild?.append(...card.children);
  const to = { translate: `${(toward - place.x) / 3}px -140px`, rotate: "-18deg", opacity: 0 };
  return { thing, from: place, to, timing: { duration: THROW_MS, easing: "ease-in" } };
}

/**
 * @param {[DOMRect, DOMRect]} way
 * @returns {Flight[]}
 */
function slidingChips([from, to]) {
  const [start, end] = [centre(from), centre(to)];
  return Array.from({ length: CHIPS }, (_, chip) => ({
    thing: box("flying chip"),
    from: start,
    to: { translate: `${end.x - start.x + 3 * chip}px ${end.y - start.y - 2 * chip}px` },
    timing: { duration: CHIP_MS, delay: 45 * chip, easing: "ease-in-out" },
  }));
}

/** @param {DOMRect} from */
function confetti(from) {
  const timing = { duration: CONFETTI_MS, delay: CHEER_DELAY_MS, easing: "cubic-bezier(0.1, 0.8, 0.6, 1)" };
  return Array.from({ length: CONFETTI }, (_, piece) => {
    const [angle, reach] = [(2 * Math.PI * piece) / CONFETTI, 70 + 80 * Math.random()];
    const to = {
      translate: `${1.3 * reach * Math.cos(angle)}px ${reach * Math.sin(angle)}px`,
      rotate: `${360 * Math.random()}deg`,
      opacity: 0,
    };
    return { thing: box(`flying confetti kind-${piece % 3}`), from: centre(from), to, timing };
  });
}

/** @param {DOMRect} rect */
function centre({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Puts a thing in its place, moves it, and takes it away.
 * @param {Flight} flight
 * @param {Element} layer
 */
function fly({ thing, from, to, timing }, layer) {
  Object.assign(thing.style, { left: `${from.x}px`, top: `${from.y}px` });
  layer.append(thing);
  const keyframes = [{ opacity: 1 }, { opacity: 1, offset: FADES_FROM }, { opacity: 1, ...to }];
  thing.animate(keyframes, timing).onfinish = () => thing.remove();
}
