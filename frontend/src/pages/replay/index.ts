export { OpenFile, Sample, TableReplay } from "./replayPages";
