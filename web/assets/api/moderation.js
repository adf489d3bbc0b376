// The requests about a tree that need a moderator's key.

/**
 * @import { ApprovedProposal, Bar, BarList, ChangeList, DeletionReport } from "parlor-api"
 * @import { AnimalFacts, ImportedTree, ProposalList, Question, TreeReport } from "parlor-api"
 * @import { FactUpdate, UpdatedFacts } from "parlor-api"
 * @import { Revert, RevertReport, TreeHealth, TreeUpdate } from "parlor-api"
 * @import { Client, Options } from "./client.js"
 */
import { LANGUAGE } from "../ui/words.js";
import { treePath } from "./trees.js";

const PAGE_SIZE = 20;

export class ModerationApi {
  #api;

  /**
   * @param {Client} api
   * @param {string} name The name of the tree, which need not exist yet.
   */
  constructor(api, name) {
    this.name = name;
    this.#api = api;
  }

  /**
   * Returns these requests for another tree of the same app.
   * @param {string} name
   */
  of(name) {
    return new ModerationApi(this.#api, name);
  }

  /** @param {object} settings */
  create(settings) {
    return this.#api.send("POST", "animals/trees", { body: { ...settings, name: this.name } });
  }

  /** @param {TreeUpdate} body */
  update(body) {
    return this.#send("PATCH", "", { body });
  }

  /**
   * @param {Blob} file
   * @param {Options["query"]} query
   * @returns {Promise<ImportedTree>}
   */
  importFile(file, query) {
    return this.#send("PUT", "/file", {
      query: { ...query, message_language: LANGUAGE },
      body: file,
    });
  }

  /**
   * Rewords a node, an animal or a question.
   * @param {string} part The path below the tree's, such as `/nodes/ID` or `/animals/ID`.
   * @param {object} body
   */
  edit(part, body) {
    return this.#send("PATCH", part, { body });
  }

  /**
   * @param {string} part The path below the tree's, or an empty string for the whole tree.
   * @returns {Promise<DeletionReport>}
   */
  previewDeletion(part) {
    return this.#send("DELETE", part, { query: { dry_run: true } });
  }

  /** @param {string} part */
  delete(part) {
    return this.#send("DELETE", part);
  }

  /**
   * @param {string | null} after
   * @param {{player?: string, limit?: number}} [query]
   * @returns {Promise<ChangeList>}
   */
  changes(after, query) {
    return this.#send("GET", "/changes", {
      query: { after, limit: PAGE_SIZE, language: LANGUAGE, ...query },
    });
  }

  /**
   * Settles facts, or hands those whose answer is null back to the evidence.
   * @param {FactUpdate[]} facts
   * @returns {Promise<UpdatedFacts>}
   */
  settle(facts) {
    return this.#send("PATCH", "/facts", { body: { facts } });
  }

  /**
   * @param {object} body
   * @returns {Promise<AnimalFacts>}
   */
  addAnimal(body) {
    return this.#send("POST", "/animals", { body });
  }

  /**
   * @param {object} body
   * @returns {Promise<Question>}
   */
  addQuestion(body) {
    return this.#send("POST", "/questions", { body });
  }

  /**
   * @param {string | null} since
   * @returns {Promise<TreeReport>}
   */
  report(since) {
    return this.#send("GET", "/report", { query: { since } });
  }

  /** @returns {Promise<TreeHealth>} */
  health() {
    return this.#send("GET", "/health");
  }

  /**
   * @param {Revert} body
   * @returns {Promise<RevertReport>}
   */
  revert(body) {
    return this.#send("POST", "/reverts", { body: { ...body, language: LANGUAGE } });
  }

  /**
   * @param {string | null} after
   * @returns {Promise<ProposalList>}
   */
  proposals(after) {
    return this.#send("GET", "/proposals", { query: { after, limit: PAGE_SIZE } });
  }

  /**
   * @param {number} id
   * @param {object} body The moderator's corrections to the lesson.
   * @returns {Promise<ApprovedProposal>}
   */
  approve(id, body) {
    return this.#send("POST", `/proposals/${id}/approve`, {
      body: { ...body, language: LANGUAGE },
    });
  }

  /**
   * @param {string | null} after
   * @returns {Promise<BarList>}
   */
  bars(after) {
    return this.#send("GET", "/bars", { query: { after, limit: PAGE_SIZE } });
  }

  /**
   * Finds what barring a player would do, and changes nothing.
   * @param {string} player
   * @returns {Promise<Bar>}
   */
  previewBar(player) {
    return this.#send("PUT", `/bars/${encodeURIComponent(player)}`, { query: { dry_run: true } });
  }

  /**
   * @param {string} player
   * @param {boolean} isBarred
   */
  setBarred(player, isBarred) {
    return this.#send(isBarred ? "PUT" : "DELETE", `/bars/${encodeURIComponent(player)}`);
  }

  /**
   * @param {string} method
   * @param {string} part
   * @param {Options} [options]
   */
  #send(method, part, options) {
    return this.#api.send(method, treePath(this.name) + part, options);
  }
}
