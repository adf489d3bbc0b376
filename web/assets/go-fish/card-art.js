// The SVG outlines of the suits and court figures, for a card of 100 by 140 units.

/**
 * The outline of each suit, about 20 units wide and centred on the origin.
 * @type {Record<string, string>}
 */
export const SUITS = {
  C: "M-2.6-1.6A4.8 4.8 0 1 1 2.6-1.6A4.8 4.8 0 1 1 .9 4Q1.2 8.5 4 10.5H-4Q-1.2 8.5-.9 4A4.8 4.8 0 1 1-2.6-1.6Z",
  D: "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11Z",
  H: "M0 10C-3 5-9.6 1-9.6-4.4C-9.6-10.5-1.6-11.5 0-5.2C1.6-11.5 9.6-10.5 9.6-4.4C9.6 1 3 5 0 10Z",
  S: "M0-11C3-6 9.2-2.8 9.2 2.2C9.2 7 3 8 .9 4Q1.2 8.5 4 10.5H-4Q-1.2 8.5-.9 4C-3 8-9.2 7-9.2 2.2C-9.2-2.8-3-6 0-11Z",
};

/**
 * For each number card, the heights of its pips in the side columns and in the middle column.
 * @type {Record<string, {sides: number[], middle: number[]}>}
 */
export const PIPS = {
  2: { sides: [], middle: [29, 111] },
  3: { sides: [], middle: [29, 70, 111] },
  4: { sides: [29, 111], middle: [] },
  5: { sides: [29, 111], middle: [70] },
  6: { sides: [29, 70, 111], middle: [] },
  7: { sides: [29, 70, 111], middle: [49] },
  8: { sides: [29, 70, 111], middle: [49, 91] },
  9: { sides: [29, 56, 84, 111], middle: [70] },
  10: { sides: [29, 56, 84, 111], middle: [42, 98] },
};

const BODY = [
  ["robe", "M22 70V63Q25 53 41 50H59Q75 53 78 63V70Z"],
  ["trim", "M41 50H59L56 70H44Z"],
  ["gold", "M35 52L41 50L45 70H40ZM65 52L59 50L55 70H60Z"],
  ["gold", "M50 60l2.5 4l-2.5 4l-2.5-4ZM30 60l2 3l-2 3l-2-3ZM70 60l2 3l-2 3l-2-3Z"],
];
const FACE = [
  ["skin", "M42 30H58V39Q58 48 50 49Q42 48 42 39Z"],
  ["line", "M44 34.5q2-1.3 4 0M52 34.5q2-1.3 4 0M50.5 36l-1.3 5h1.8"],
  ["ink", "M45.2 36.8a.9.9 0 1 0 0-.1ZM53 36.8a.9.9 0 1 0 0-.1Z"],
];

/**
 * The upper half of each court figure, as classes and paths, from back to front.
 * @type {Record<string, string[][]>}
 */
export const COURTS = {
  J: [
    ["line", "M72 60V17"],
    ["steel", "M72 14l2 5l-2 3l-2-3ZM72 24q4-1 5-3v11q-1-2-5-3Z"],
    ...BODY,
    ["gold", "M41 30Q36 40 37 46Q41 49 45 46H55Q59 49 63 46Q64 40 59 30Z"],
    ["paper", "M40 49L45 46H55L60 49L55 56L50 52L45 56Z"],
    ...FACE,
    ["line", "M47.5 44.3q2.5 1.3 5 0"],
    ["paper", "M54 24Q57 14 67 15Q66 23 57 27Z"],
    ["robe", "M40 30Q35 22 48 20Q63 19 61 30Z"],
    ["trim", "M39.5 28H61V31.5H39.5Z"],
  ],
  Q: [
    ["line", "M71 60Q69 48 71 38M70 49q4-1 5-5"],
    ["robe", "M71 29q3 0 3 3q3 1 2 4q-1 3-3 2q-2 3-4 0q-2 1-3-2q-1-3 2-4q0-3 3-3Z"],
    ["gold", "M69.3 34.5a1.7 1.7 0 1 0 0-.1Z"],
    ...BODY,
    ["hair", "M41 28Q35 36 37 45Q37 51 33 54Q41 57 45 50H55Q59 57 67 54Q63 51 63 45Q65 36 59 28Z"],
    ["skin", "M46 46H54L57 52Q50 60 43 52Z"],
    ...FACE,
    ["lips", "M47.5 44q2.5-1.3 5 0q-2.5 2.4-5 0Z"],
    ["gold", "M41 31L38 21L44 25L50 16L56 25L62 21L59 31Q50 28 41 31Z"],
    ["robe", "M50 22l1.8 2.5l-1.8 2.5l-1.8-2.5Z"],
  ],
  K: [
    ["steel", "M70 52V20L72 15L74 20V52Z"],
    ["gold", "M66.5 49H77.5V52H73.5V60H70.5V52H66.5Z"],
    ...BODY,
    ["steel", "M41 29Q36 38 37 46Q41 49 45 46H55Q59 49 63 46Q64 38 59 29Z"],
    ["paper", "M33 53Q38 48 43 48H57Q62 48 67 53Q50 65 33 53Z"],
    ["ink", "M39 52l1 2.5h-2ZM61 52l1 2.5h-2Z"],
    ...FACE,
    ["steel", "M42 40Q45 44 50 42Q55 44 58 40Q59 51 50 57Q41 51 42 40Z"],
    ["line", "M47.5 45.5h5M47 49l1 3M53 49l-1 3"],
    ["robe", "M41 26Q42 18 50 18Q58 18 59 26Z"],
    ["gold", "M41 31L37 18L44 24L50 15L56 24L63 18L59 31Z"],
    ["trim", "M40.2 28H59.8L59 31.5H41Z"],
  ],
};
