export { Host } from "./Host";
export { Join } from "./Join";
export { PlayNow } from "./PlayNow";
