export { AuditLog } from "./AuditLog";
export { CasePage } from "./CasePage";
export { Find } from "./Find";
export { PlayerPage } from "./PlayerFile";
export { Queue } from "./Queue";
export { SitePage } from "./SitePage";
export { TablePage } from "./TableFile";
