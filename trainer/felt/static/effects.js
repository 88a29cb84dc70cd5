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
  for (const { card, place } of thrown) throwCard(card, place, layer);
  for (const [from, to] of chips) slideChips(from, to, layer);
  if (cheer) scatterConfetti(cheer.getBoundingClientRect(), layer);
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

/**
 * @param {Element} card
 * @param {DOMRect} place
 * @param {HTMLElement} layer
 */
function throwCard(card, place, layer) {
  const flying = box("flying");
  flying.style.width = `${place.width}px`;
  flying.append(box("card"));
  flying.firstElementChild?.append(...card.children);
  const away = { translate: `${(innerWidth / 2 - place.x) / 3}px -140px`, rotate: "-18deg", opacity: 0 };
  fly(flying, place, away, { duration: THROW_MS, easing: "ease-in" }, layer);
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {HTMLElement} layer
 */
function slideChips(from, to, layer) {
  const [start, end] = [centre(from), centre(to)];
  for (let chip = 0; chip < CHIPS; chip++) {
    const there = { translate: `${end.x - start.x + 3 * chip}px ${end.y - start.y - 2 * chip}px` };
    fly(
      box("flying chip"),
      start,
      there,
      { duration: CHIP_MS, delay: 45 * chip, easing: "ease-in-out" },
      layer,
    );
  }
}

/**
 * @param {DOMRect} from
 * @param {HTMLElement} layer
 */
function scatterConfetti(from, layer) {
  for (let piece = 0; piece < CONFETTI; piece++) {
    const [angle, reach] = [(2 * Math.PI * piece) / CONFETTI, 70 + 80 * Math.random()];
    const away = {
      translate: `${1.3 * reach * Math.cos(angle)}px ${reach * Math.sin(angle)}px`,
      rotate: `${360 * Math.random()}deg`,
      opacity: 0,
    };
    const timing = { duration: CONFETTI_MS, delay: CHEER_DELAY_MS, easing: "cubic-bezier(0.1, 0.8, 0.6, 1)" };
    fly(box(`flying confetti kind-${piece % 3}`), centre(from), away, timing, layer);
  }
}

/** @param {DOMRect} rect */
function centre({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Puts a thing at a point of the window, moves it, and takes it away.
 * @param {HTMLElement} thing
 * @param {{ x: number, y: number }} from
 * @param {Keyframe} to
 * @param {KeyframeAnimationOptions} timing
 * @param {HTMLElement} layer
 */
function fly(thing, from, to, timing, layer) {
  const origin = layer.getBoundingClientRect();
  Object.assign(thing.style, { left: `${from.x - origin.x}px`, top: `${from.y - origin.y}px` });
  layer.append(thing);
  thing.animate(
    [{ opacity: 1 }, { opacity: 1, offset: FADES_FROM }, { opacity: 1, ...to }],
    timing,
  ).onfinish = () => thing.remove();
}
