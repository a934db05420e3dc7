export { AskParent } from "./AskParent";
export { ClaimSeat, Join, PlayNow, QuickMatch, WatchBots } from "./RedirectToTable";
