// The players' faces, drawn as SVG on a 24 by 24 grid. Emoji would need a font that not every device has.
import { svg } from "./cards.js";

/** @typedef {[colour: string, outline: string]} Patch */

const INK = "#20160f";
const CREAM = "#fff4e0";
const BEAK = "#f4b63c";
const PINK = "#f08f9b";

/** @type {Patch} */
const EYES = [INK, pair(3.6, 12.5, 1.25)];
/** @type {Patch} */
const NOSE = [INK, oval(12, 16.4, 1.7, 1.2)];

/** @type {Patch[]} */
const PERSON = [
  ["#f7cf5a", oval(12, 12.5, 10)],
  [INK, pair(3.6, 10.5, 1.35)],
  [INK, "M6.5 14.5q5.5 4 11 0-1.5 5-5.5 5t-5.5-5z"],
];

/** @type {Record<string, Patch[]>} Each animal's patches, from the back to the front. */
const ANIMALS = {
  Fox: [
    ["#f0822c", "M2 1l7 5h6l7-5 1 13-11 9-11-9z"],
    [CREAM, "M1 14q8-1 11 7 3-8 11-7l-11 9z"],
    EYES,
    [INK, oval(12, 21, 1.8, 1.4)],
  ],
  Owl: [
    ["#b98a58", "M2 2l6 3h8l6-3v11a10 10 0 0 1-20 0z"],
    [CREAM, pair(4.5, 12, 4.3)],
    [INK, pair(4.5, 12, 2)],
    [BEAK, "M10 15h4l-2 5z"],
  ],
  Bear: [
    ["#a8703f", pair(7.5, 5.5, 3.8) + oval(12, 13.5, 10, 9.3)],
    ["#ecd0a8", oval(12, 17.8, 4.6, 3.8)],
    EYES,
    NOSE,
  ],
  Hare: [
    ["#ece6dc", pair(4, 6.5, 2.7, 6.5) + oval(12, 16.5, 8.5, 7)],
    [PINK, pair(4, 6, 1.1, 4.2) + oval(12, 19, 1.6, 1.2)],
    [INK, pair(3.4, 15.5, 1.25)],
  ],
  Lynx: [
    ["#ddb271", "M3 0l6 6h6l6-6v12l3 7-6 .5-6 3.5-6-3.5-6-.5 3-7z"],
    [INK, "M3 0l3 3-3 2zM21 0l-3 3 3 2z"],
    [CREAM, pair(2, 18.4, 2.7, 2.2)],
    EYES,
    NOSE,
  ],
  Crow: [
    ["#8794ad", `M9 5l1-5 2 3 3-3v5z${oval(12, 13, 9.5)}`],
    [CREAM, pair(4, 11, 2.3)],
    [INK, `${pair(4, 11, 1.2)}M8.5 15l3.5-2.5 3.5 2.5-3.5 9z`],
  ],
  Otter: [
    ["#9c7c62", pair(9.5, 8, 2.2) + oval(12, 13.5, 11, 8.5)],
    [CREAM, pair(3, 17.5, 4.5, 3.3)],
    [INK, pair(4.8, 11.5, 1.25) + oval(12, 15, 2.2, 1.5)],
  ],
};

/** @param {string} name */
export function portrait(name) {
  const patches = (ANIMALS[name] ?? PERSON).map(([fill, d]) => svg("path", { fill, d }));
  return svg("svg", { viewBox: "0 0 24 24" }, ...patches);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} across The radius from side to side.
 */
function oval(x, y, across, down = across) {
  const half = `a${across} ${down} 0 0 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/**
 * Returns the SVG path of two ovals, one on each side of the face's middle.
 * @param {number} apart How far each is from the middle.
 * @param {number} y
 * @param {number} across
 */
function pair(apart, y, across, down = across) {
  const middle = 12;
  return oval(middle - apart, y, across, down) + oval(middle + apart, y, across, down);
}
