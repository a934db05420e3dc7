import { signal } from "@preact/signals";
import { readChat } from "../api/client";
import type { Message } from "../api/types";
import { hasEnded } from "../api/view";
import type { TableSocket } from "./socket";

/** What has been said at a table: its history, and then each message as it comes. */
export class TableChat {
  readonly messages = signal<Message[]>([]);
  /** The last to arrive live, as opposed to with the history. */
  readonly latest = signal<Message | null>(null);

  constructor(private readonly socket: TableSocket) {}

  start(): () => void {
    let readFor = "";
    return this.socket.listen((frame) => {
      if (frame.type === "chat") {
        this.merge([frame]);
        this.latest.value = frame;
      }
      // A new link may have missed something, and the end opens the spectators' channel.
      const { links, revisions, update } = this.socket;
      const now = [links.peek(), revisions.peek(), hasEnded(update.peek().view)].join();
      if (frame.type === "revised") this.latest.value = null;
      if (now !== readFor) {
        readFor = now;
        this.read().catch(() => {
          readFor = "";
        });
      }
    });
  }

  private async read() {
    const known = this.messages.peek().at(-1)?.id ?? 0;
    const history = await readChat(this.socket.table.id, this.socket.eyes);
    // Of what was here, keep only what came meanwhile: the rest may have been withdrawn.
    this.messages.value = this.messages.peek().filter(({ id }) => id > known);
    this.merge(history);
  }

  private merge(more: Message[]) {
    const all = new Map([...this.messages.peek(), ...more].map((message) => [message.id, message]));
    this.messages.value = [...all.values()].sort((a, b) => a.id - b.id);
  }
}
