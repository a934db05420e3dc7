import { signal } from "@preact/signals";
import { sounds } from "../app/preferences";
import { type Note, SOUNDS, type Sound } from "./notes";

let speaker: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Whether the browser lets this page make a sound. Most wait for a tap or a key. */
export const audible = signal(false);

export function wakeSpeaker(): AudioContext {
  speaker ??= new AudioContext();
  const notice = () => {
    audible.value = speaker?.state === "running";
  };
  speaker.onstatechange = notice;
  speaker.resume().then(notice, notice);
  return speaker;
}

export function play(sound: Sound, delayMs = 0) {
  // A sleeping speaker would save its notes up, and play them all at once on waking.
  if (!sounds.peek() || speaker?.state !== "running") return;
  for (const note of SOUNDS[sound]) playNote(speaker, note, speaker.currentTime + delayMs / 1000);
}

function playNote(context: AudioContext, note: Note, from: number) {
  const { wave, pitch, to = pitch, volume } = note;
  const [start, end] = [from + note.at, from + note.at + note.seconds];
  const voice =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass", frequency: pitch })
      : new OscillatorNode(context, { type: wave, frequency: pitch });
  const source = voice instanceof OscillatorNode ? voice : hiss(context, voice);
  const fade = new GainNode(context);
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
  voice.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function hiss(context: AudioContext, filter: AudioNode): AudioBufferSourceNode {
  if (!noise) {
    const { sampleRate } = context;
    noise = new AudioBuffer({ length: sampleRate, sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  source.connect(filter);
  return source;
}
