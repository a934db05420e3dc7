import { signal } from "@preact/signals";
import type { AudienceResults, Eyes, Frame, Presence, Send, Table, Viewing } from "../api/types";
import { LiveSocket } from "./connection";

/** These commands are valid at any point in the game, so they are sent without a window. */
const WITHOUT_WINDOW = ["join", "leave", "choose_avatar", "hurry_bots", "set_chat"];

export class TableSocket extends LiveSocket<Frame> {
  readonly presence = signal<Presence | null>(null);
  readonly audience = signal<AudienceResults | null>(null);
  readonly viewing = signal<Viewing | null>(null);

  constructor(
    readonly table: Table,
    eyes: Eyes = "me",
  ) {
    const { id, version, view } = table;
    super(`/ws/v1/tables/${id}`, eyes, {
      type: "update",
      version,
      view,
      happened: [],
      truncated: false,
    });
    this.listen((frame) => {
      if (frame.type === "presence") this.presence.value = frame;
      if (frame.type === "audience") this.audience.value = frame;
      if (frame.type === "viewing") this.viewing.value = frame;
    });
  }

  readonly send: Send = (order) =>
    this.deliver(
      order,
      WITHOUT_WINDOW.includes(order.type) ? undefined : this.update.peek().view.window,
    );

  /** The site takes a socket to mean that its player is looking, and then does not notify them. */
  protected override restsWhileHidden(): boolean {
    return Boolean(this.update.peek().view.options.correspondence) && this.settled();
  }

  /** Answers a question as a spectator. Like `send`, it waits out a lost connection. */
  predict(question: string, answer: object) {
    return this.deliver({ type: "predict", question, ...answer });
  }
}
