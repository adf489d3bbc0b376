// Draws a grid of any size, for mouse, finger or keyboard. Only the cells in view exist.

import { assign, fill, h, reconcile, styled } from "../ui/dom.js";

/** How many rows and columns are drawn beyond each edge of the view. */
const OVERSCAN = 2;

/**
 * The heading of a row or a column.
 * @typedef {{id: string, text: string, emoji?: string | null}} Heading
 */

/**
 * A place in the grid, by the ids of its row and column. The id "" stands for the headings, so
 * `{row: "7", column: ""}` is the heading of row 7.
 * @typedef {{row: string, column: string}} Place
 */

/**
 * The headings of all rows or of all columns.
 * @typedef {{headings: Heading[], hasMore: boolean}} Axis
 */

/**
 * @typedef {object} GridOwner
 * @property {(cell: HTMLElement, place: Place) => void} drawCell Fills a cell, or the corner.
 * @property {(place: Place) => void} onSelect Is told of each place that is selected.
 * @property {(rows: Heading[], columns: Heading[]) => void} onDraw Is told what has been drawn.
 */

export class Grid {
  #owner;
  /** The style sheet sizes this unseen corner and cell, and the script measures them. */
  #cornerGauge = h("div", { class: "corner gauge" });
  #cellGauge = h("div", { class: "cell gauge" });
  #sheet = h("div", { class: "sheet", role: "rowgroup" });
  #rows = axisOf({ headings: [], hasMore: false });
  #columns = this.#rows;
  /** @type {Place} */
  #selected = { row: "", column: "" };
  /**
   * The elements that have been drawn, by their DOM ids.
   * @type {Map<string, HTMLElement>}
   */
  #drawn = new Map();

  /**
   * @param {string} label
   * @param {GridOwner} owner
   */
  constructor(label, owner) {
    this.#owner = owner;
    // The grid keeps the focus and names its active cell, since a cell may be dropped by scrolling.
    this.element = h(
      "div",
      { class: "grid", role: "grid", tabindex: 0, "aria-label": label },
      this.#cornerGauge,
      this.#cellGauge,
      this.#sheet,
    );
    this.element.addEventListener("scroll", () => this.draw());
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("click", ({ target }) => {
      const cell = target instanceof Element && target.closest("[data-column]");
      if (!(cell instanceof HTMLElement)) return;
      this.select({ row: cell.dataset.row ?? "", column: cell.dataset.column ?? "" });
    });
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** The selected place. If its row or column has left the grid, it is the corner. */
  get selected() {
    const { row, column } = this.#selected;
    const isShown = this.#rows.indexes.has(row) && this.#columns.indexes.has(column);
    return isShown ? this.#selected : { row: "", column: "" };
  }

  /**
   * Replaces the headings. The selection stays with its row and column, wherever they move.
   * @param {Axis} rows
   * @param {Axis} columns
   */
  show(rows, columns) {
    [this.#rows, this.#columns] = [axisOf(rows), axisOf(columns)];
    styled(this.#sheet, { rows: rows.headings.length, columns: columns.headings.length });
    assign(this.element, {
      "aria-rowcount": rows.hasMore ? -1 : rows.headings.length + 1,
      "aria-colcount": columns.hasMore ? -1 : columns.headings.length + 1,
    });
    this.draw();
  }

  /**
   * Selects a place, and scrolls to it.
   * @param {Place} place
   */
  select(place) {
    this.#selected = place;
    this.#owner.onSelect(this.selected);
    this.showSelected();
  }

  /** Scrolls the selected place into view. The corner is shown with the first row and column. */
  showSelected() {
    const { down, across } = this.#measure();
    const [row, column] = this.#selectedIndexes();
    if (row + column === 0) this.element.scrollTo(0, 0);
    else this.element.scrollTo(scrollToShow(across, column), scrollToShow(down, row));
    this.draw();
  }

  /** Draws the cells in view. The headings and the selected cell are always drawn. */
  draw() {
    if (this.element.clientWidth === 0) return;
    const { down, across } = this.#measure();
    const [selectedRow, selectedColumn] = this.#selectedIndexes();
    const rows = indexesToDraw(down, this.#rows.headings.length, selectedRow);
    const columns = indexesToDraw(across, this.#columns.headings.length, selectedColumn);
    const before = this.#drawn;
    this.#drawn = new Map();
    const reuse = (/** @type {string} */ id) => {
      const element = before.get(id) ?? h("div", { id });
      this.#drawn.set(id, element);
      return element;
    };

    const lines = rows.map((row) => {
      const line = reuse(`row-${row}`);
      const cells = columns.map((column) => {
        const cell = reuse(`cell-${row}-${column}`);
        this.#drawCell(cell, row, column);
        const isSelected = row === selectedRow && column === selectedColumn;
        const isInLine = row === 0 ? column === selectedColumn : row === selectedRow;
        return assign(cell, { "aria-selected": String(isSelected), "data-in-line": isInLine });
      });
      reconcile(line, cells);
      return styled(assign(line, { role: "row", "aria-rowindex": row + 1 }), { row });
    });
    reconcile(this.#sheet, lines);
    assign(this.element, { "aria-activedescendant": `cell-${selectedRow}-${selectedColumn}` });
    this.#owner.onDraw(
      rows.slice(1).map((row) => this.#rows.headings[row]),
      columns.slice(1).map((column) => this.#columns.headings[column]),
    );
  }

  /**
   * @param {HTMLElement} cell
   * @param {number} row
   * @param {number} column
   */
  #drawCell(cell, row, column) {
    const [left, top] = [this.#rows.headings[row], this.#columns.headings[column]];
    const place = { row: left.id, column: top.id };
    assign(cell, { "data-row": place.row, "data-column": place.column });
    styled(assign(cell, { "aria-colindex": column + 1 }), { column });
    if (row > 0 && column > 0) {
      assign(cell, { role: "gridcell", class: "cell" });
    } else if (row === 0 && column === 0) {
      assign(cell, { role: "columnheader", class: "corner" });
    } else {
      const { text, emoji } = row === 0 ? top : left;
      const role = row === 0 ? "columnheader" : "rowheader";
      assign(cell, { role, class: role, title: text });
      if (cell.textContent !== text) fill(cell, h("span", { dir: "auto" }, text));
      if (cell.firstElementChild) assign(cell.firstElementChild, { "data-emoji": emoji });
      return;
    }
    this.#owner.drawCell(cell, place);
  }

  #selectedIndexes() {
    const { row, column } = this.selected;
    return [this.#rows.indexes.get(row) ?? 0, this.#columns.indexes.get(column) ?? 0];
  }

  /** Measures, in each direction, the part of the view that the headings leave for cells. */
  #measure() {
    const corner = this.#cornerGauge.getBoundingClientRect();
    const cell = this.#cellGauge.getBoundingClientRect();
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.element;
    return {
      down: { start: scrollTop, length: clientHeight - corner.height, step: cell.height },
      across: { start: scrollLeft, length: clientWidth - corner.width, step: cell.width },
    };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [rows, columns] = [this.#rows.headings, this.#columns.headings];
    const [row, column] = this.#selectedIndexes();
    const { down } = this.#measure();
    const page = Math.max(1, Math.floor(down.length / down.step));
    const isFar = event.ctrlKey || event.metaKey;
    const to = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - page, column],
      PageDown: [row + page, column],
      Home: [isFar ? 0 : row, 0],
      End: [isFar ? rows.length : row, columns.length],
    }[event.key];
    if (!to || event.altKey) return;
    event.preventDefault();
    const idAt = (/** @type {Heading[]} */ headings, /** @type {number} */ index) =>
      headings[Math.max(0, Math.min(index, headings.length - 1))].id;
    this.select({ row: idAt(rows, to[0]), column: idAt(columns, to[1]) });
  }
}

/**
 * Puts the headings' own row or column at index 0, and indexes the ids.
 * @param {Axis} axis
 */
function axisOf(axis) {
  const headings = [{ id: "", text: "" }, ...axis.headings];
  return { headings, indexes: new Map(headings.map(({ id }, index) => [id, index])) };
}

/**
 * The view along one direction, in pixels: how far it is scrolled, its length, and a cell's length.
 * @typedef {{start: number, length: number, step: number}} Span
 */

/**
 * Lists the indexes to draw along one direction, in order.
 * @param {Span} span
 * @param {number} count How many indexes there are, with that of the headings.
 * @param {number} selected
 */
function indexesToDraw({ start, length, step }, count, selected) {
  const first = Math.max(1, Math.floor(start / step) + 1 - OVERSCAN);
  const last = Math.min(count - 1, Math.ceil((start + length) / step) + OVERSCAN);
  const inView = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  return [...new Set([0, selected, ...inView])].sort((a, b) => a - b);
}

/**
 * Returns a scroll position from which an index shows whole. An index near the view is scrolled
 * to its edge, and one further off to its middle.
 * @param {Span} span
 * @param {number} index
 */
function scrollToShow({ start, length, step }, index) {
  // The headings always show.
  if (index === 0) return start;
  const offset = (index - 1) * step;
  const nearest = Math.min(offset, Math.max(start, offset + step - length));
  if (Math.abs(nearest - start) <= 2 * step) return nearest;
  return offset - step * Math.max(0, Math.floor((length - step) / step / 2));
}
