// Sorts the big hand. Only the display changes: each card's mark is still its place in the deal.

import { nodeOf } from "./draw.js";
import { storage } from "./storage.js";

const RANKS = "AKQJT98765432";
const SUITS = "kshcd"; // The joker first, and then the colours in turn.
const JOKER = "Jk";
const SORTABLE = ".hand.big:not(.still, .events, .machine *), .seat.own .hand.big";
const STORAGE_KEY = "poker-trainer-sort";

/** @typedef {(first: string, second: string) => number} Compare Compares two cards by their codes. */

/** @type {Compare} */
const byRank = (first, second) => rankPlace(first) - rankPlace(second);
/** @type {Compare} */
const bySuit = (first, second) => SUITS.indexOf(first.charAt(1)) - SUITS.indexOf(second.charAt(1));

/** @type {{ offers: string, compare: Compare }[]} `offers` is the button's label: the next order's name. */
const ORDERS = [
  { offers: "Sort", compare: () => 0 },
  { offers: "By suit", compare: (first, second) => byRank(first, second) || bySuit(first, second) },
  { offers: "As dealt", compare: (first, second) => bySuit(first, second) || byRank(first, second) },
];

let chosen = Number(storage("localStorage")?.getItem(STORAGE_KEY)) || 0;

/** @param {Element} scene */
export function turnOrder(scene) {
  chosen = (chosen + 1) % ORDERS.length;
  storage("localStorage")?.setItem(STORAGE_KEY, String(chosen));
  scene.classList.add("settled"); // Or the cards would fly in again.
  sortHands(scene);
}

/** @param {Element} scene */
export function sortHands(scene) {
  const order = ORDERS[chosen];
  if (!order) return;
  for (const label of scene.querySelectorAll(".sort .label")) label.textContent = order.offers;
  for (const hand of scene.querySelectorAll(SORTABLE)) {
    const dealt = nodeOf(hand).children;
    const cards = [...hand.querySelectorAll(".card")].map((element) => ({ element, node: nodeOf(element) }));
    cards.sort(
      (first, second) =>
        order.compare(first.node.face ?? "", second.node.face ?? "") ||
        dealt.indexOf(first.node) - dealt.indexOf(second.node),
    );
    for (const [place, { element }] of cards.entries()) {
      if (hand.children[place] !== element) hand.insertBefore(element, hand.children[place] ?? null);
      // The keys 1 to 5 go by where the cards lie.
      if (element.hasAttribute("data-mark")) element.setAttribute("data-mark", String(place + 1));
    }
  }
}

/** @param {string} code */
function rankPlace(code) {
  return code === JOKER ? -1 : RANKS.indexOf(code.charAt(0));
}
