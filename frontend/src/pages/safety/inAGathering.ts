import { createContext } from "preact";

/** A gathering's names may be made up, so its tables do not link to profiles, which have real ones. */
export const InAGathering = createContext(false);
