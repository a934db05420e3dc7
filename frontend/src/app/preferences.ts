/** Settings that are stored on this device. */

import type { SeatView } from "../api/types";
import { stored } from "./stored";

export const preference = <T>(name: string, usual: T) => stored("localStorage", name, usual);

export const sounds = preference<boolean>("sounds", true);
/** Null until someone at this device has been asked. */
export const readAloud = preference<boolean | null>("read aloud", null);
export const notifications = preference<boolean>("notifications", false);
export const codeShown = preference<boolean>("code shown", true);
export const favouriteAvatar = preference<SeatView["avatar"] | null>("avatar", null);
