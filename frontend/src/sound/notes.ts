/** Every sound of the site, as notes for the synthesiser in `speaker.ts`. */

export interface Note {
  /** Seconds from the start of the sound. */
  at: number;
  seconds: number;
  /** In hertz. For noise, it is the middle of the band that is let through. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  wave: OscillatorType | "noise";
  volume: number;
}

const [G4, C5, D5, E5, F5, G5, A5, C6, E6] = [392, 523, 587, 659, 698, 784, 880, 1047, 1319];

const knock = (at: number, pitch: number, volume = 0.5): Note[] => [
  { at, seconds: 0.05, pitch, wave: "noise", volume },
  { at, seconds: 0.07, pitch: pitch / 4, to: pitch / 7, wave: "sine", volume: volume / 2 },
];

const bell = (at: number, pitch: number, seconds = 0.5): Note[] => [
  { at, seconds, pitch, wave: "triangle", volume: 0.15 },
  { at, seconds: seconds / 2, pitch: pitch * 2, wave: "sine", volume: 0.04 },
];

const tune = (gap: number, pitches: number[]) => pitches.flatMap((hz, n) => bell(n * gap, hz));

const chord = (at: number, pitches: number[], seconds: number) =>
  pitches.flatMap((pitch) => bell(at, pitch, seconds));

const slide = (at: number, seconds: number, pitch: number, to: number): Note => ({
  at,
  seconds,
  pitch,
  to,
  wave: "triangle",
  volume: 0.22,
});

export const SOUNDS = {
  die: [0, 0.09, 0.2, 0.5, 0.66, 0.78].flatMap((at, n) => knock(at, 2600 - n * 230)),
  step: knock(0, 900, 0.45),
  lift: [slide(0, 0.22, 300, 720)],
  clue: tune(0.07, [G5, C6]),
  loaf: [slide(0, 0.18, 240, 90), ...knock(0, 600, 0.3)],
  flip: [
    { at: 0, seconds: 0.16, pitch: 700, to: 2800, wave: "noise", volume: 0.4 },
    ...knock(0.17, 1000),
  ],
  drumroll: Array.from({ length: 20 }, (_, n) => knock(n * 0.048, 1100, 0.08 + n * 0.018)).flat(),
  reveal: [...knock(0, 500), ...chord(0, [G4, C5, E5, C6], 1.1)],
  right: tune(0.09, [C5, E5, G5, C6]),
  wrong: [slide(0, 0.25, 311, 294), slide(0.26, 0.5, 262, 208)],
  points: tune(0.06, [C5, D5, E5, G5, A5, C6, E6]),
  tick: knock(0, 3400, 0.35),
  turn: tune(0.13, [E5, A5]),
  win: [
    ...tune(0.13, [G4, C5, E5, G5]),
    ...chord(0.6, [F5, A5], 0.3),
    ...chord(0.86, [D5, G5], 0.3),
    ...chord(1.15, [C5, E5, G5, C6], 1.6),
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;
