export { AskParent } from "./AskParent";
export { ClaimSeat, Join, PlayAgain, PlayNow, QuickMatch, WatchBots } from "./RedirectToTable";
