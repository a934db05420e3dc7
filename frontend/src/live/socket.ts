import { signal } from "@preact/signals";
import type {
  Answer,
  Closing,
  Eyes,
  Frame,
  Order,
  Presence,
  Send,
  Table,
  Update,
} from "../api/types";
import { uuid } from "../api/uuid";

/** Heartbeats come every 10 seconds, so this is two of them missed. */
const SILENCE_MS = 25_000;
/** How long a new link, or a command, may go without a word from the server. */
const REPLY_MS = 8_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8_000;
/** Close codes are 4000 plus an HTTP status. After these, trying again cannot help. */
const FOR_GOOD = [4401, 4403, 4404];
/** These mean the same whatever decision is at hand, so they can never come too late. */
const TIMELESS = ["join", "leave"];

interface Unanswered {
  /** The order and its window. Two taps that make the same one are one command. */
  intent: string;
  message: string;
  answer: Promise<Answer>;
  settle: (answer: Answer) => void;
}

/** One table, kept up to date through lost links, sleeping phones and server restarts. */
export class TableSocket {
  readonly update;
  /** Why nothing is getting through: the link is down, or the site cannot reach its database. */
  readonly trouble = signal<"offline" | "unavailable" | null>(null);
  readonly presence = signal<Presence | null>(null);
  /** How often the server has said that names or text which it sent earlier have changed. */
  readonly revisions = signal(0);
  /** How many links have brought a view. */
  readonly links = signal(0);
  /** Why the server will not have us back. */
  readonly dismissal = signal<Closing | null>(null);

  private link: WebSocket | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private clockError = 0;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly listeners = new Set<(frame: Frame) => void>();

  /** With `public`, even a player is sent only what anyone may see. Fetch `table` the same way. */
  constructor(
    readonly table: Table,
    readonly eyes: Eyes = "me",
  ) {
    const { version, view } = table;
    this.update = signal<Update>({ type: "update", version, view, happened: [], truncated: false });
  }

  /** Connects, and gives the function that stops it all. */
  start(): () => void {
    const stopped = new AbortController();
    const options = { signal: stopped.signal };
    // A link that slept may be dead without knowing it, and a new one costs little.
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake, options);
    window.addEventListener("online", () => this.connect(), options);
    window.addEventListener("offline", () => this.retryLater(), options);
    this.connect();
    return () => {
      stopped.abort();
      this.hangUp();
    };
  }

  /** Hears every frame, also of types that this class does not know. */
  listen(listener: (frame: Frame) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The server's time in milliseconds, however wrong this device's clock is. */
  readonly now = () => Date.now() + this.clockError;

  readonly settled = () => this.unanswered.size === 0;

  readonly send: Send = (order: Order) => {
    const window = TIMELESS.includes(order.type) ? undefined : this.update.peek().view.window;
    const intent = JSON.stringify([order, window]);
    const twin = [...this.unanswered.values()].find((command) => command.intent === intent);
    if (twin) return twin.answer;

    const id = uuid();
    const message = JSON.stringify({ ...order, id, window });
    let settle!: Unanswered["settle"];
    const answer = new Promise<Answer>((resolve) => {
      settle = resolve;
    });
    this.unanswered.set(id, { intent, message, answer, settle });
    if (this.link?.readyState === WebSocket.OPEN) {
      this.link.send(message);
      this.expectWithin(REPLY_MS);
    }
    return answer;
  };

  private connect() {
    this.hangUp();
    const site = location.origin.replace("http", "ws");
    const query = `since=${this.update.peek().version}${this.eyes === "me" ? "" : "&as=public"}`;
    const link = new WebSocket(`${site}/ws/v1/tables/${this.table.id}?${query}`);
    let farewell: Closing | null = null;
    let fresh = true;
    link.onopen = () => {
      for (const { message } of this.unanswered.values()) link.send(message);
    };
    link.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (frame.type === "closing") farewell = frame;
      if (frame.type === "update" && fresh) {
        fresh = false;
        this.links.value++;
      }
      this.receive(frame);
    };
    link.onclose = ({ code }) => {
      if (!(farewell && FOR_GOOD.includes(code))) return this.retryLater(farewell?.code);
      this.hangUp();
      this.dismissal.value = farewell;
    };
    this.link = link;
    this.expectWithin(REPLY_MS);
  }

  private receive(frame: Frame) {
    switch (frame.type) {
      case "update":
        this.failures = 0;
        this.trouble.value = null;
        this.update.value = frame;
        break;
      case "heartbeat":
        this.clockError = Date.parse(frame.time) - Date.now();
        if (frame.version > this.update.peek().version) return this.connect();
        break;
      case "revised":
        this.revisions.value++;
        break;
      case "presence":
        this.presence.value = frame;
        break;
      case "accepted":
        this.settle(frame.id, { accepted: true });
        break;
      case "refused": {
        // Answers come in order, so one that could not read its command's id is for the oldest.
        const [oldest = ""] = this.unanswered.keys();
        this.settle(frame.id ?? oldest, {
          accepted: false,
          code: frame.code,
          detail: frame.detail,
        });
        break;
      }
    }
    this.expectWithin(this.unanswered.size ? REPLY_MS : SILENCE_MS);
    for (const listener of this.listeners) listener(frame);
  }

  private settle(id: string, answer: Answer) {
    this.unanswered.get(id)?.settle(answer);
    this.unanswered.delete(id);
  }

  private expectWithin(ms: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retryLater(), ms);
  }

  private retryLater(why?: string) {
    this.hangUp();
    this.trouble.value = why === "unavailable" ? why : "offline";
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.timer = setTimeout(() => this.connect(), (longest * (1 + Math.random())) / 2);
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.link) return;
    this.link.onopen = this.link.onmessage = this.link.onclose = null;
    this.link.close();
    this.link = null;
  }
}
