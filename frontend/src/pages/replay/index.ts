export { OpenFile, Sample, TableReplay } from "./sources";
