export { AskParent } from "./AskParent";
export { ClaimSeat, Join, MoveIn, PlayNow, QuickMatch, WatchBots } from "./arrivals";
export { Host } from "./Host";
