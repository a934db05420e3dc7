import { signal } from "@preact/signals";
import { readChat } from "../api/client";
import type { Message, View } from "../api/types";
import { hasEnded, sharesDevice, teamOf } from "../api/view";
import type { TableSocket } from "./socket";

/** What has been said at a table: its history, and then each message as it comes. */
export class TableChat {
  readonly messages = signal<Message[]>([]);
  /**
   * The latest message that arrived over the socket. Messages from the history never appear here.
   */
  readonly latest = signal<Message | null>(null);

  constructor(private readonly socket: TableSocket) {}

  start(): () => void {
    const { connections, revisions, update } = this.socket;
    let readFor = "";
    // Reads the history again after a reconnection or a revision; when the game ends, because the
    // players may then read the spectators' channel; and when a shared device changes teams.
    const readIfDue = () => {
      const { view } = update.peek();
      const holder = view.status === "playing" && teamOf(view, view.you) !== null && view.you;
      const now = [connections.peek(), revisions.peek(), hasEnded(view), holder].join();
      if (now === readFor || connections.peek() === 0) return;
      readFor = now;
      this.read().catch(() => {
        readFor = "";
      });
    };
    const stopCounting = connections.subscribe(readIfDue);
    const stopListening = this.socket.listen((frame) => {
      if (frame.type === "chat") {
        this.merge([frame]);
        this.latest.value = frame;
      }
      if (frame.type === "revised") this.latest.value = null;
      readIfDue();
    });
    return () => {
      stopCounting();
      stopListening();
    };
  }

  /** A shared device has heard both teams' whispers, and must show each seat only its own. */
  heardIn(view: View): Message[] {
    const shared = !hasEnded(view) && sharesDevice(this.socket.update.value.view);
    const ours = ({ seat }: Message) =>
      view.chat.reads.includes("team") && teamOf(view, seat) === teamOf(view, view.you);
    return this.messages.value.filter(
      (message) => !shared || message.channel !== "team" || ours(message),
    );
  }

  private async read() {
    const known = this.messages.peek().at(-1)?.id ?? 0;
    const history = await readChat(this.socket.table.id, this.socket.eyes);
    // Keeps only the messages that arrived during the request. Older ones may have been withdrawn.
    this.messages.value = this.messages.peek().filter(({ id }) => id > known);
    this.merge(history);
  }

  private merge(more: Message[]) {
    const all = new Map([...this.messages.peek(), ...more].map((message) => [message.id, message]));
    this.messages.value = [...all.values()].sort((a, b) => a.id - b.id);
  }
}
