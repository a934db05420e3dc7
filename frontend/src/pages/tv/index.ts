export { TvDoor } from "./TvDoor";
export { TvPage } from "./TvPage";
