export { AuditLog } from "./AuditLog";
export { CasePage } from "./CasePage";
export { CaseQueue } from "./CaseQueue";
export { PlayerDetailsPage } from "./PlayerDetails";
export { SearchPage } from "./SearchPage";
export { TableDetailsPage } from "./TableDetails";
