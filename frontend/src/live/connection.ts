import { signal } from "@preact/signals";
import type { Answer, Closing, Eyes, Frame, GatheringFrame } from "../api/types";
import { uuid } from "../api/uuid";
import { proxyFault } from "./proxyFault";

/** Heartbeats come every 10 seconds, so this is two of them missed. */
const SILENCE_MS = 25_000;
/** How long to wait for the server's first frame, or for its answer to a command. */
const REPLY_MS = 8_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8_000;
const CROWDED_MS = 500;
const AFTER_A_CROWD_MS = 30_000;
/** Close codes are 4000 plus an HTTP status. After these, trying again cannot help. */
const FINAL_CLOSE_CODES = [4401, 4403, 4404];

interface Unanswered {
  /** The order and its window as JSON. A second tap with the same intent sends nothing more. */
  intent: string;
  message: string;
  answer: Promise<Answer>;
  settle: (answer: Answer) => void;
}

type UpdateOf<F> = Extract<F, { type: "update"; version: number }>;

/** Keeps one view up to date through lost connections, sleeping phones and server restarts. */
export class LiveSocket<F extends Frame | GatheringFrame> {
  readonly update;
  /** Why updates have stopped: the connection is down, or the site cannot reach its database. */
  readonly trouble = signal<"offline" | "unavailable" | null>(null);
  /** The site's explanation, if its proxy is what keeps the connection from opening. */
  readonly proxyFault = signal<string | null>(null);
  /** Counts the server's notices that names or text which it sent earlier have changed. */
  readonly revisions = signal(0);
  /** Counts the connections that have delivered a view. */
  readonly connections = signal(0);
  /** Why the server closed the connection for good. */
  readonly dismissal = signal<Closing | null>(null);

  private connection: WebSocket | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  private countTimer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private failedHandshakes = 0;
  /** Whether this connection has been told that the site cannot store moves. */
  private unavailable = false;
  private clockError = 0;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly listeners = new Set<(frame: F) => void>();

  /** With `public`, even a player is sent only what anyone may see. Fetch `first` the same way. */
  constructor(
    private readonly path: string,
    readonly eyes: Eyes,
    first: UpdateOf<F>,
  ) {
    this.update = signal(first);
  }

  /** Connects, and returns a function that disconnects and stops retrying. */
  start(): () => void {
    const stopped = new AbortController();
    const options = { signal: stopped.signal };
    // A connection may have died unnoticed while the page was hidden, and a new one is cheap.
    const wake = () =>
      document.hidden ? this.restsWhileHidden() && this.disconnect() : this.connect();
    document.addEventListener("visibilitychange", wake, options);
    window.addEventListener("online", () => this.connect(), options);
    window.addEventListener("offline", () => this.retryLater(), options);
    this.connect();
    return () => {
      stopped.abort();
      this.disconnect();
    };
  }

  /** The listener is called with every frame, including types that this class does not handle. */
  listen(listener: (frame: F) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The server's time in milliseconds, however wrong this device's clock is. */
  readonly now = () => Date.now() + this.clockError;

  readonly settled = () => this.unanswered.size === 0;

  /** Whether to have no connection while the page is hidden. */
  protected restsWhileHidden(): boolean {
    return false;
  }

  protected deliver(order: object, window?: string): Promise<Answer> {
    const intent = JSON.stringify([order, window]);
    const duplicate = [...this.unanswered.values()].find((command) => command.intent === intent);
    if (duplicate) return duplicate.answer;

    const id = uuid();
    const message = JSON.stringify({ ...order, id, window });
    let settle!: Unanswered["settle"];
    const answer = new Promise<Answer>((resolve) => {
      settle = resolve;
    });
    this.unanswered.set(id, { intent, message, answer, settle });
    if (this.connection?.readyState === WebSocket.OPEN) {
      this.connection.send(message);
      this.expectWithin(REPLY_MS);
    }
    return answer;
  }

  private connect() {
    this.disconnect();
    if (document.hidden && this.restsWhileHidden()) return;
    const site = location.origin.replace("http", "ws");
    const query = `since=${this.update.peek().version}${this.eyes === "me" ? "" : "&as=public"}`;
    const connection = new WebSocket(`${site}${this.path}?${query}`);
    let opened = false;
    let closing: Closing | null = null;
    let fresh = true;
    const began = Date.now();
    connection.onopen = () => {
      opened = true;
      this.failedHandshakes = 0;
      this.proxyFault.value = null;
      for (const { message } of this.unanswered.values()) connection.send(message);
    };
    connection.onmessage = ({ data }) => {
      const frame: Frame | GatheringFrame = JSON.parse(data);
      if (frame.type === "closing") closing = frame;
      if (frame.type === "update" && fresh) {
        fresh = false;
        this.countConnection(Date.now() - began);
      }
      this.receive(frame);
    };
    connection.onclose = ({ code }) => {
      if (!opened) void this.lookForProxyFault();
      if (!(closing && FINAL_CLOSE_CODES.includes(code))) return this.retryLater(closing?.code);
      this.disconnect();
      this.dismissal.value = closing;
    };
    this.connection = connection;
    this.unavailable = false;
    this.expectWithin(REPLY_MS);
  }

  /**
   * Counting a connection makes the page fetch what it may have missed. A slow connection after a
   * failed one suggests that a crowd is coming back, so the page lets the others in first.
   */
  private countConnection(tookMs: number) {
    const count = () => this.connections.value++;
    const crowded = this.connections.peek() > 0 && this.failures > 0 && tookMs >= CROWDED_MS;
    const wait = Math.min(20 * tookMs, AFTER_A_CROWD_MS) * (1 + 2 * Math.random());
    if (crowded) this.countTimer = setTimeout(count, wait);
    else count();
  }

  /** Asks after 2, 4, 8… failures in a row, so that a site which is only busy is seldom asked. */
  private async lookForProxyFault() {
    const failures = ++this.failedHandshakes;
    if (this.proxyFault.peek() || failures < 2 || !Number.isInteger(Math.log2(failures))) return;
    const fault = await proxyFault(this.path);
    if (fault && this.failedHandshakes > 0) this.proxyFault.value = fault;
  }

  private receive(frame: Frame | GatheringFrame) {
    switch (frame.type) {
      case "update":
        this.failures = 0;
        if (!this.unavailable) this.trouble.value = null;
        this.update.value = frame as UpdateOf<F>;
        break;
      case "availability":
        this.unavailable = !frame.available;
        this.trouble.value = frame.available ? null : "unavailable";
        break;
      case "heartbeat":
        this.clockError = Date.parse(frame.time) - Date.now();
        if (frame.version > this.update.peek().version) return this.connect();
        break;
      case "revised":
        this.revisions.value++;
        break;
      case "accepted":
        this.settle(frame.id, { accepted: true });
        break;
      case "refused": {
        // A refusal has no id if the server could not read the command. Answers come in order, so
        // it is for the oldest one.
        const [oldest = ""] = this.unanswered.keys();
        this.settle(frame.id ?? oldest, {
          accepted: false,
          code: frame.code,
          detail: frame.detail,
          params: frame.params,
        });
        break;
      }
    }
    this.expectWithin(this.unanswered.size ? REPLY_MS : SILENCE_MS);
    for (const listener of this.listeners) listener(frame as F);
    if (document.hidden && this.restsWhileHidden()) this.disconnect();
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
    this.disconnect();
    this.trouble.value = why === "unavailable" ? why : "offline";
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS);
    // The delay is random, so that clients do not all reconnect at once after a restart.
    this.timer = setTimeout(() => this.connect(), (longest * (1 + Math.random())) / 2);
  }

  private disconnect() {
    clearTimeout(this.countTimer);
    clearTimeout(this.timer);
    if (!this.connection) return;
    this.connection.onopen = this.connection.onmessage = this.connection.onclose = null;
    this.connection.close();
    this.connection = null;
  }
}
