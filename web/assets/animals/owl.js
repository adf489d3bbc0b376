// Draws the owl that stands for the guesser.

import { shapes, svg } from "../ui/dom.js";

/**
 * Returns the SVG path of a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function disc(x, y, radius) {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const OUTLINES = [
  ["branch", "M6 112Q60 104 114 110"],
  [
    "plumage",
    "M24 10Q34 20 44 20Q60 15 76 20Q86 20 96 10Q99 24 96 34Q104 56 98 80Q90 107 60 107Q30 107 22 80Q16 56 24 34Q21 24 24 10Z",
  ],
  ["breast", "M60 60Q84 62 83 82Q80 105 60 105Q40 105 37 82Q36 62 60 60Z"],
  ["wings", "M21 58Q40 70 35 99Q17 86 21 58ZM99 58Q80 70 85 99Q103 86 99 58Z"],
  ["speckles", "M46 78q4 5 8 0M56 78q4 5 8 0M66 78q4 5 8 0M51 88q4 5 8 0M61 88q4 5 8 0"],
  ["breast", disc(43, 46, 19) + disc(77, 46, 19)],
  ["eyes", disc(43, 46, 13) + disc(77, 46, 13)],
  ["pupils", disc(44, 46, 7) + disc(76, 46, 7)],
  ["glints", disc(46.5, 43, 2.2) + disc(78.5, 43, 2.2)],
  ["horn", "M60 51Q67 54 60 68Q53 54 60 51ZM44 104h11v6q-5 4-11 0ZM65 104h11v6q-5 4-11 0Z"],
];

export function owl() {
  const attributes = { class: "owl", viewBox: "0 0 120 120", "aria-hidden": "true" };
  return svg("svg", attributes, ...shapes(OUTLINES));
}
