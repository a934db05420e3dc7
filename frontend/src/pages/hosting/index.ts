export { AskParent } from "./AskParent";
export { HostPage } from "./HostPage";
export { ClaimSeat, DeviceLogin, Join, PlayNow, QuickMatch, WatchBots } from "./redirectPages";
