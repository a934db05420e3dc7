import { useEffect } from "preact/hooks";
import { wakeSpeaker } from "./speaker";
import { wakeSpeech } from "./speech";

const EVENTS = ["click", "keydown"];

function wake() {
  wakeSpeaker();
  wakeSpeech();
}

/** Phones allow sound and speech only if they were started during a tap. */
export function useWakeOnTap() {
  useEffect(() => {
    // The tap that led to this page is enough for some browsers.
    if (navigator.userActivation?.hasBeenActive) wakeSpeaker();
    for (const event of EVENTS) addEventListener(event, wake, true);
    return () => {
      for (const event of EVENTS) removeEventListener(event, wake, true);
    };
  }, []);
}
