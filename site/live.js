// The page's end of the relays: sockets, signatures and encryption. What to post, and what a post
// means, is decided in `play`. It is downloaded only for a live game.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";

/** @typedef {import("nostr-tools/pure").Event} Posted */
/** @typedef {{id: number, stamp: number, text: string}} Post */
/** @typedef {{secret: number[], key: number[], authors: number[][], post: Post | null}} Orders */

/** An application's data, of which a relay keeps the latest for each key and `d` tag. */
const KIND = 30078;
const KEPT_SECONDS = 30 * 86_400;
const LONGEST_MESSAGE = 64_000;
/** A socket that does not answer within this is dead, however it looks. */
const PATIENCE_MILLIS = 6_000;
const SOON_MILLIS = 1_000;
const LATER_MILLIS = 60_000;

/** @returns {string} A seat's keys and a game's secret, as JSON. */
export function newKeys() {
  const key = generateSecretKey();
  const keys = { private: [...key], public: [...hexToBytes(getPublicKey(key))] };
  return JSON.stringify([keys, [...randomBytes(32)]]);
}

/** One socket, which opens again whenever it fails. */
class Relay {
  /** @type {"seeking" | "open" | "failed"} It is open once it has handed over all that it holds. */
  state = "seeking";
  failures = 0;
  /** @type {WebSocket | undefined} */
  socket;
  /** @type {number | undefined} */
  timer;
  /** The id of the last event sent, and the reason if that was refused. */
  sent = "";
  /** @type {string | undefined} */
  refusal;

  /**
   * @param {string} url
   * @param {Mailbox} mailbox
   */
  constructor(url, mailbox) {
    this.url = url;
    this.mailbox = mailbox;
  }

  /** @returns {void} */
  connect() {
    this.close();
    this.wait(PATIENCE_MILLIS, () => this.fail());
    // A page on HTTPS may not open a plain socket, and throws if it tries.
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return;
    }
    this.socket.onopen = () => this.send(["REQ", "game", ...this.mailbox.filters()]);
    this.socket.onclose = () => this.fail();
    this.socket.onmessage = ({ data }) => {
      try {
        if (data.length <= LONGEST_MESSAGE) this.hear(JSON.parse(data));
      } catch {
        // Whatever cannot be read or opened was not for this game.
      }
    };
  }

  /** @returns {void} */
  close() {
    clearTimeout(this.timer);
    Object.assign(this.socket ?? {}, { onopen: null, onclose: null, onmessage: null });
    this.socket?.close();
    Object.assign(this, { socket: undefined, sent: "", refusal: undefined });
  }

  /** @returns {void} */
  fail() {
    this.close();
    // One that was open gets a second chance before it is said to have failed.
    const wasOpen = this.state === "open";
    this.state = wasOpen ? "seeking" : "failed";
    this.mailbox.tellState();
    const isNeeded = !this.mailbox.isOpen() && !document.hidden && this.failures < 120;
    const backOff = Math.min(SOON_MILLIS * 2 ** this.failures++, LATER_MILLIS);
    this.wait(isNeeded ? SOON_MILLIS : backOff, () => this.connect());
  }

  /**
   * @param {unknown[]} message
   * @returns {void}
   */
  hear([type, subject, body, reason]) {
    if (type === "EVENT") {
      this.mailbox.open(/** @type {Posted} */ (body), this.state !== "open");
    } else if (type === "EOSE" && this.state !== "open") {
      clearTimeout(this.timer);
      Object.assign(this, { state: "open", failures: 0 });
      this.mailbox.tellState();
      this.post();
    } else if (type === "CLOSED") {
      this.fail();
    } else if (type === "OK" && subject === this.sent) {
      clearTimeout(this.timer);
      this.refusal = body === true ? undefined : String(reason);
      this.mailbox.tellAnswer(body === true);
      // The friend may be listening to this relay alone.
      if (/^(rate-limited|error)/.test(this.refusal ?? "")) {
        this.wait(LATER_MILLIS / 4, () => this.post(true));
      }
    }
  }

  /**
   * @param {boolean} isAgain
   * @returns {void}
   */
  post(isAgain = false) {
    const event = this.mailbox.latest?.event;
    if (this.state !== "open" || !event || (event.id === this.sent && !isAgain)) return;
    Object.assign(this, { sent: event.id, refusal: undefined });
    this.send(["EVENT", event]);
    this.wait(PATIENCE_MILLIS, () => this.fail());
  }

  /**
   * @param {unknown[]} message
   * @returns {void}
   */
  send(message) {
    this.socket?.send(JSON.stringify(message));
  }

  /**
   * @param {number} millis
   * @param {() => void} action
   * @returns {void}
   */
  wait(millis, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, millis);
  }
}

/** One game's posts, on every relay. */
export class Mailbox {
  /** @type {{id: number, event: Posted} | undefined} */
  latest;
  /** @type {string[]} */
  authors = [];
  /** The last event opened. Each relay sends its own copy. */
  opened = "";
  told = "";
  listening = new AbortController();

  /**
   * @param {string[]} urls
   * @param {string} orders
   * @param {(signal: string) => void} listener
   */
  constructor(urls, orders, listener) {
    /** @type {Orders} */
    const { secret, key } = JSON.parse(orders);
    this.secret = Uint8Array.from(secret);
    this.key = Uint8Array.from(key);
    this.room = bytesToHex(sha256(this.secret));
    /** @type {(signal: unknown) => void} */
    this.tell = (signal) => listener(JSON.stringify(signal));
    this.relays = urls.map((url) => new Relay(url, this));
    this.follow(orders);
    // A phone kills a hidden page's sockets, and can leave them looking open.
    const { signal } = this.listening;
    for (const event of ["visibilitychange", "pageshow", "online", "offline"]) {
      addEventListener(event, () => document.hidden || this.refresh(), { signal });
    }
    for (const relay of this.relays) relay.connect();
  }

  /**
   * @param {string} orders
   * @returns {void}
   */
  follow(orders) {
    /** @type {Orders} */
    const { authors, post } = JSON.parse(orders);
    this.authors = authors.map((it) => bytesToHex(Uint8Array.from(it)));
    if (post?.id === this.latest?.id) return;
    this.latest = post ? { id: post.id, event: this.seal(post) } : undefined;
    for (const relay of this.relays) relay.post();
  }

  /** @returns {void} Opens every socket afresh. */
  refresh() {
    for (const relay of this.relays) {
      Object.assign(relay, { state: "seeking", failures: 0 }).connect();
    }
    this.tellState();
  }

  /** @returns {void} */
  close() {
    this.listening.abort();
    for (const relay of this.relays) relay.close();
  }

  /** @returns {object[]} */
  filters() {
    const all = { kinds: [KIND], "#d": [this.room] };
    return [
      { ...all, authors: this.authors },
      { ...all, limit: 20 },
    ];
  }

  /**
   * @param {Post} post
   * @returns {Posted}
   */
  seal({ stamp, text }) {
    const tags = [
      ["d", this.room],
      ["expiration", `${stamp + KEPT_SECONDS}`],
    ];
    const content = encrypt(text, this.secret);
    return finalizeEvent({ kind: KIND, created_at: stamp, tags, content }, this.key);
  }

  /**
   * @param {Posted} event
   * @param {boolean} isStored
   * @returns {void}
   */
  open(event, isStored) {
    if (event.id === this.latest?.event.id || (event.id === this.opened && !isStored)) return;
    const text = decrypt(event.content, this.secret);
    if (!verifyEvent(event)) return;
    this.opened = event.id;
    const author = [...hexToBytes(event.pubkey)];
    this.tell({ heard: { author, stamp: event.created_at, text, is_stored: isStored } });
  }

  /** @returns {boolean} */
  isOpen() {
    return this.relays.some((it) => it.state === "open");
  }

  /** @returns {void} */
  tellState() {
    const isSeeking = this.relays.some((it) => it.state === "seeking");
    const state = this.isOpen() ? "reached" : isSeeking ? "seeking" : "lost";
    if (state !== this.told) this.tell(state);
    this.told = state;
    if (this.isOpen() && !isSeeking) this.tell("caught-up");
    this.tellAnswer(false);
  }

  /**
   * @param {boolean} isTaken
   * @returns {void}
   */
  tellAnswer(isTaken) {
    const refusals = this.relays.filter((it) => it.state === "open").map((it) => it.refusal);
    if (!this.latest) return;
    if (isTaken) this.tell({ taken: this.latest.id });
    else if (refusals.length > 0 && !refusals.includes(undefined)) {
      this.tell({ refused: [this.latest.id, refusals.join()] });
    }
  }
}
