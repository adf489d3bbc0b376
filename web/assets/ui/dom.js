// Builds elements. A string only ever becomes a text node, so users' text cannot become markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */

/**
 * Builds an HTML element, as in `h("p", { class: "aside" }, "Hello")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * Builds an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(assign(element, attributes), ...children);
}

/**
 * Draws outlines, each given as the class that colours it and its path.
 * @param {string[][]} outlines
 */
export function shapes(outlines) {
  return outlines.map(([name, d]) => svg("path", { class: name, d }));
}

/**
 * Builds a button. Until `onClick` has finished, it shows that it is waiting and ignores presses.
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", async () => {
    if (element.classList.contains("waiting")) return;
    element.classList.add("waiting");
    try {
      await onClick();
    } finally {
      element.classList.remove("waiting");
    }
  });
  return element;
}

/**
 * Sets attributes, and removes those that are false or absent.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces an element's children, leaving out those that are false or absent.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * Replaces an element's children without touching those that stay, so that they keep the focus.
 * The children that stay must keep their order.
 * @param {Element} element
 * @param {Element[]} children
 */
export function reconcile(element, children) {
  const wanted = new Set(children);
  for (const child of [...element.children]) if (!wanted.has(child)) child.remove();
  let next = element.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else element.insertBefore(child, next);
  }
}

/**
 * Sets the custom properties by which the style sheets place an element.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, string | number>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * Finds an element that is known to be in the page.
 * @param {string} selector
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Says whether the main pointer is a finger, as on a phone. */
export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * Focuses an element if nothing has the focus, as happens when the focused element is removed.
 * @param {Element | null | undefined} element
 */
export function catchFocus(element) {
  const focused = document.activeElement;
  const isLost = focused === document.body || focused?.closest("[hidden]");
  if (isLost && element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/**
 * Returns a function that fills an element from some data. It does nothing if the data are the
 * same as last time, so that a refresh with no news leaves the focus and the scrolling alone.
 * @template Data
 * @param {Element} element
 * @param {(data: Data) => Child[]} draw
 */
export function redrawer(element, draw) {
  /** @type {string | undefined} */
  let drawn;
  return (/** @type {Data} */ data) => {
    const json = JSON.stringify(data);
    if (json !== drawn) fill(element, ...draw(data));
    drawn = json;
  };
}
