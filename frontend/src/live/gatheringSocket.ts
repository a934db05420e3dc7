import type { Eyes, Gathering, GatheringFrame, GatheringOrder } from "../api/types";
import { LiveSocket } from "./connection";

export class GatheringSocket extends LiveSocket<GatheringFrame> {
  constructor({ id, version, view }: Gathering, eyes: Eyes) {
    super(`/ws/v1/gatherings/${id}`, eyes, { type: "update", version, view });
  }

  send(order: GatheringOrder) {
    return this.deliver(order);
  }
}
