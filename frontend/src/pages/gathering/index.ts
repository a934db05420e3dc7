export { GatheringPage } from "./GatheringPage";
export { NewGathering } from "./NewGathering";
