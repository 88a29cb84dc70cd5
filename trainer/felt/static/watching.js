// Keeps a websocket open while other people can change the scene, and hands on what the server sends.

/** @import { Update } from "../scene.d.ts" */

const RETRY_MS = 1000;
// The server sends something every ten seconds. A phone that has slept may hold a dead socket that looks open.
const SILENCE_MS = 25_000;
const RELOAD = 4000;

export class Watcher {
  /** @type {WebSocket | null} */
  #socket = null;
  /** The address and the topic that are being followed. */
  #following = "";
  #timer = 0;
  #isOnThePage;
  #changed;

  /**
   * @param {() => boolean} isOnThePage
   * @param {(update: Update) => void} changed
   */
  constructor(isOnThePage, changed) {
    this.#isOnThePage = isOnThePage;
    this.#changed = changed;
  }

  /**
   * Follows what an update says to watch, in place of anything else.
   * @param {Update} update
   */
  follow({ direct, watch }) {
    const wanted = direct && watch ? `${direct} ${watch.topic}` : "";
    if (wanted === this.#following) return;
    this.#following = wanted;
    this.#connect(wanted && direct);
  }

  /** @param {string | null} address */
  #connect(address) {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
    if (!address || !this.#isOnThePage()) return;
    const socket = new WebSocket(new URL(address, location.href).href.replace(/^http/, "ws"));
    const reconnectIn = (/** @type {number} */ milliseconds) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#connect(address), milliseconds);
    };
    this.#socket = socket;
    reconnectIn(SILENCE_MS);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      if (!this.#isOnThePage()) return this.#connect(null);
      socket.send("");
      reconnectIn(SILENCE_MS);
      if (data.byteLength) this.#changed(JSON.parse(new TextDecoder().decode(data)));
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      if (code === RELOAD && this.#isOnThePage()) location.reload();
      else reconnectIn(RETRY_MS);
    };
  }
}

/**
 * Returns whether an update shows the same table or round as another, at an earlier turn.
 * @param {Update} update
 * @param {Update | null} other
 */
export function isOlder({ watch }, other) {
  return Boolean(watch && other?.watch?.topic === watch.topic && watch.turn < other.watch.turn);
}
