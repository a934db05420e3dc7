export { MyPacks } from "./MyPacks";
export { NewPack, SavedPack } from "./PackPage";
export { SharedPackPage } from "./SharedPackPage";
