/** The server's types. `npm run types` regenerates them from its OpenAPI schema. */

import type {
  BreadcrumbsInsight,
  CakeInsight,
  Command,
  Message,
  SeatView,
} from "./schema.generated";

export type * from "./schema.generated";

export type Level = NonNullable<SeatView["level"]>;

/** Through whose eyes a live table is asked for. */
export type Eyes = "me" | "public";

type WithoutEnvelope<C> = C extends unknown ? Omit<C, "id" | "window"> : never;

/** A command as a control makes it. Its id and window are added on the way out. */
export type Order = WithoutEnvelope<Command>;

export type Answer = { accepted: true } | { accepted: false; code: string; detail: string };

/** Never rejects. While the link is down it waits, and the order is sent when it is back. */
export type Send = (order: Order) => Promise<Answer>;

export interface Page<T> {
  results: T[];
  next: string | null;
}

export type Channel = Message["channel"];

export type Reaction = NonNullable<Message["reaction"]>;

export type Insight = CakeInsight | BreadcrumbsInsight;
