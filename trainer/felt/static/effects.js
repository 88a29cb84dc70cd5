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
 * @property {number} pot
 * @property {DOMRect | undefined} actor
 * @property {boolean} hasWinner
 */

/**
 * @typedef {object} Flight
 * @property {HTMLElement} thing
 * @property {{ x: number, y: number }} from A point of the window.
 * @property {Keyframe} to
 * @property {KeyframeAnimationOptions} timing
 */

/**
 * Notes what a scene shows, before it is replaced.
 * @param {Element} scene
 * @returns {Before}
 */
export function noteScene(scene) {
  return {
    cards: [...scene.querySelectorAll(BIG_CARDS)].map((card) => ({
      card,
      place: card.getBoundingClientRect(),
    })),
    pot: potIn(scene),
    actor: scene.querySelector(".seat.acting")?.getBoundingClientRect(),
    hasWinner: scene.querySelector(".seat.winner") !== null,
  };
}

/**
 * @param {Before} before
 * @param {Element} scene The scene that has just been drawn.
 * @param {HTMLElement} layer The layer over it, in which things fly.
 */
export function playEffects(before, scene, layer) {
  const faces = [...scene.querySelectorAll(BIG_CARDS)].map((card) => nodeOf(card).face);
  const gone = before.cards.filter(({ card }) => nodeOf(card).face && !faces.includes(nodeOf(card).face));
  const thrown = faces.length ? gone : [];
  const cheer = scene.querySelector(".cheer");
  const grade = scene.querySelector(".felt .verdict .grade");
  const chips = chipsMoved(before, scene);

  if (scene.querySelector(".your-turn")) callToPlay();
  if (thrown.length) sounds.sweep();
  sounds.deal(scene.querySelectorAll(".card.fresh").length);
  if (chips.length) sounds.chips();
  if (cheer) sounds.cheer();
  else if (grade) (grade.matches(MISSED) ? sounds.miss : sounds.right)();

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  /** @type {Flight[]} */
  const flights = [...thrown.map(thrownCard), ...chips.flatMap(slidingChips)];
  if (cheer) flights.push(...confetti(cheer.getBoundingClientRect()));
  if (flights.length) fly(flights, layer);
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
 * @returns {[DOMRect, DOMRect][]}
 */
function chipsMoved(before, scene) {
  const pot = scene.querySelector(".table .pot")?.getBoundingClientRect();
  if (!pot) return [];
  const winners = before.hasWinner ? [] : [...scene.querySelectorAll(".seat.winner")];
  if (winners.length) return winners.map((seat) => [pot, seat.getBoundingClientRect()]);
  return before.actor && potIn(scene) > before.pot ? [[before.actor, pot]] : [];
}

/** @param {{ card: Element, place: DOMRect }} thrown */
function thrownCard({ card, place }) {
  const thing = box("flying");
  thing.style.width = `${place.width}px`;
  thing.append(box("card"));
  thing.firstElementChild?.append(...card.children);
  const to = { translate: `${(innerWidth / 2 - place.x) / 3}px -140px`, rotate: "-18deg", opacity: 0 };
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
 * Puts each thing in its place, moves it, and takes it away.
 * @param {Flight[]} flights
 * @param {HTMLElement} layer
 */
function fly(flights, layer) {
  // Measuring after each thing is added would lay out the page each time.
  const origin = layer.getBoundingClientRect();
  for (const { thing, from, to, timing } of flights) {
    Object.assign(thing.style, { left: `${from.x - origin.x}px`, top: `${from.y - origin.y}px` });
    layer.append(thing);
    const keyframes = [{ opacity: 1 }, { opacity: 1, offset: FADES_FROM }, { opacity: 1, ...to }];
    thing.animate(keyframes, timing).onfinish = () => thing.remove();
  }
}
