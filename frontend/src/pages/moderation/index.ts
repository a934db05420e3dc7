export { AuditLog } from "./AuditLog";
export { CasePage } from "./CasePage";
export { CaseQueue } from "./CaseQueue";
export { PlayerFilePage } from "./PlayerFile";
export { SearchPage } from "./SearchPage";
export { SiteSettings } from "./SiteSettings";
export { TableFilePage } from "./TableFile";
