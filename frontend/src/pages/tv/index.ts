export { TvPage } from "./TvPage";
export { TvSetupPage } from "./TvSetupPage";
