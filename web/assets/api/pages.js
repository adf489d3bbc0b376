// The pages of an API list that have been read so far.

/**
 * @template Item
 * @typedef {(after: string | null) => Promise<{items: Item[], next: string | null}>} FetchPage
 */

/**
 * Reads a whole list.
 * @template Item
 * @param {FetchPage<Item>} fetchPage
 */
export async function allItems(fetchPage) {
  const pages = new Pages(fetchPage);
  await pages.reload();
  while (pages.hasMore) await pages.more();
  return pages.items;
}

/**
 * Reads a list a page at a time. Reads run in the order of the calls, so a slow reply never
 * replaces a newer one.
 * @template Item
 */
export class Pages {
  /** @type {Item[]} */
  items = [];
  #fetchPage;
  #pageCount = 0;
  /** @type {string | null} */
  #next = null;
  /** @type {Promise<unknown>} */
  #lastRead = Promise.resolve();

  /** @param {FetchPage<Item>} fetchPage */
  constructor(fetchPage) {
    this.#fetchPage = fetchPage;
  }

  get hasMore() {
    return this.#next !== null;
  }

  /** Starts again from the first page, as after a new search. */
  reload() {
    return this.#enqueue(() => this.#readFromStart(1));
  }

  /** Reads the same number of pages again, so that the reader keeps their place. */
  refresh() {
    return this.#enqueue(() => this.#readFromStart(this.#pageCount));
  }

  /** Adds the next page, if there is one. */
  more() {
    return this.#enqueue(async () => {
      if (!this.hasMore) return;
      const { items, next } = await this.#fetchPage(this.#next);
      [this.items, this.#next] = [[...this.items, ...items], next];
      this.#pageCount += 1;
    });
  }

  /** @param {number} mostPages */
  async #readFromStart(mostPages) {
    let page = await this.#fetchPage(null);
    const pages = [page];
    while (page.next !== null && pages.length < mostPages) {
      page = await this.#fetchPage(page.next);
      pages.push(page);
    }
    [this.items, this.#next] = [pages.flatMap(({ items }) => items), page.next];
    this.#pageCount = pages.length;
  }

  /** @param {() => Promise<void>} read */
  #enqueue(read) {
    const done = this.#lastRead.then(read, read);
    this.#lastRead = done;
    return done;
  }
}
