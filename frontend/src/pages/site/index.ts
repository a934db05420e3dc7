export { DashboardPage } from "./DashboardPage";
export { LoginsPage } from "./LoginsPage";
export { MembersPage } from "./MembersPage";
export { NamePage } from "./NamePage";
export { RulesPage } from "./RulesPage";
