// Gets a table's action to the server, and notices when no answer comes.

/** @import { Host, SentAction, Trigger, Update } from "../scene.d.ts" */

/**
 * @typedef {object} Sender
 * @property {() => boolean} isOnThePage
 * @property {(update: Update) => void} answered Takes the answer to a post. Streamlit brings the others.
 * @property {() => void} unreachable
 */

const UNANSWERED_MS = 3000;
const RETRY_MS = 1000;
const HTTP_OK = 200;

export class Courier {
  /** @type {Trigger | null} The function that sends an event through Streamlit. */
  trigger = null;
  #host;
  #sender;
  /** @type {string | null} */
  #awaitedId = null;
  #posting = false;
  #watchdog = 0;

  /**
   * @param {Host} host
   * @param {Sender} sender
   */
  constructor(host, sender) {
    this.#host = host;
    this.#sender = sender;
  }

  /**
   * Posts an event to `address`. With no address, or no answer there, it sends it through Streamlit.
   * @param {SentAction} event
   * @param {string | null} address
   */
  async send(event, address) {
    this.#awaitedId = event.id;
    this.#watchdog = setTimeout(() => this.#recover(event.id), UNANSWERED_MS);
    this.#posting = true;
    const answer = address ? await post(address, event) : null;
    this.#posting = false;
    if (!this.#sender.isOnThePage()) return;
    if (answer) this.#sender.answered(answer);
    else this.trigger?.("event", event);
  }

  stopWaiting() {
    clearTimeout(this.#watchdog);
    this.#awaitedId = null;
  }

  /**
   * Reloads the page if an action is unanswered though the server is idle. After a restart, the page
   * reconnects but its actions go nowhere. The game is stored, so a reload loses nothing.
   * A server also looks idle while a slow answer is being drawn, so it must look so twice running.
   * @param {string} id
   */
  async #recover(id, lookedIdle = false) {
    const isStuck = () => this.#awaitedId === id && this.#sender.isOnThePage();
    if (!isStuck()) return;
    const health = await this.#host.health();
    if (!isStuck()) return;
    const looksIdle = Boolean(health?.ok) && !this.#posting && !this.#host.isWorking();
    if (looksIdle && lookedIdle) {
      location.reload();
      return;
    }
    if (!health?.ok) this.#sender.unreachable();
    this.#watchdog = setTimeout(() => this.#recover(id, looksIdle), RETRY_MS);
  }
}

/**
 * @param {string} address
 * @param {SentAction} event
 * @returns {Promise<Update | null>}
 */
function post(address, event) {
  return fetch(new URL(address, location.href), { method: "POST", body: JSON.stringify(event) })
    .then((response) => (response.status === HTTP_OK ? response.json() : null))
    .catch(() => null);
}
