export { OpenFile, Sample, SharedReplay } from "./replayPages";
export { TableReplay } from "./TableReplay";
