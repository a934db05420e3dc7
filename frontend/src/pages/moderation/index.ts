export { AuditLog } from "./AuditLog";
export { CasePage } from "./CasePage";
export { CaseQueue } from "./CaseQueue";
export { PlayerDetailsPage } from "./PlayerDetails";
export { SearchPage } from "./SearchPage";
export { SiteSettings } from "./SiteSettings";
export { TableDetailsPage } from "./TableDetails";
