import { useEffect, useRef } from "preact/hooks";
import { wakeSpeaker } from "../../sound/speaker";
import "./StayAwake.css";

const FRAME_MS = 1000;

/** Keeps the screen on. Plain HTTP has no wake lock, so there a blank video is played instead. */
export function StayAwake() {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => (video.current ? playNothing(video.current) : holdLock()), []);
  return "wakeLock" in navigator ? null : (
    <video ref={video} class="stay-awake" muted playsInline inert />
  );
}

function holdLock() {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // The browser releases the lock whenever the page is hidden.
  const ask = () => {
    if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
  };
  ask();
  document.addEventListener("visibilitychange", ask);
  return () => {
    document.removeEventListener("visibilitychange", ask);
    void lock?.then((held) => held?.release());
  };
}

/** An iPad stays awake only for a video with sound, which it plays only after a tap. */
function playNothing(video: HTMLVideoElement) {
  const canvas = document.createElement("canvas");
  const timer = setInterval(() => canvas.getContext("2d")?.clearRect(0, 0, 1, 1), FRAME_MS);
  const picture = canvas.captureStream();
  const play = (stream: MediaStream) => {
    video.srcObject = stream;
    video.play().catch(() => {});
  };
  const addSilence = () => {
    const silence = wakeSpeaker().createMediaStreamDestination().stream;
    video.muted = false;
    play(new MediaStream([...picture.getTracks(), ...silence.getTracks()]));
  };
  play(picture);
  addEventListener("click", addSilence, { once: true });
  return () => {
    clearInterval(timer);
    removeEventListener("click", addSilence);
  };
}
