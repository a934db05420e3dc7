import green from "./art/green.svg";
import magnifier from "./art/magnifier.svg";
import mustard from "./art/mustard.svg";
import peacock from "./art/peacock.svg";
import plum from "./art/plum.svg";
import scarlet from "./art/scarlet.svg";
import stand from "./art/stand.svg";
import white from "./art/white.svg";

const LINE_UP: [picture: string, x: number, y: number][] = [
  [peacock, 44, 46],
  [plum, 198, 46],
  [green, 0, 82],
  [white, 244, 80],
  [mustard, 54, 98],
  [scarlet, 192, 98],
];

/** Six suspects round an empty cake stand. */
export function Picture() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#f9d9dc" />
      <path d="M0 55h320" stroke="#f4c5cc" stroke-width="110" stroke-dasharray="16" />
      <path d="M0 112h320v68H0z" fill="#e3b985" />
      <path d="M0 130h320M0 152h320M0 174h320" stroke="#c8985f" />
      <path d="M0 110h320" stroke="#96604b" stroke-width="6" />
      <ellipse cx="160" cy="152" rx="124" ry="24" fill="#c0563f" />
      <ellipse cx="160" cy="152" rx="116" ry="19" fill="#f0b9a0" />
      <g stroke="#3a2523" stroke-width="2" stroke-linejoin="round">
        <path d="M155 126h10v24l12 8h-34l12-8z" fill="#98592b" />
        <path
          d="M126 112h68v14q-6 8-11 1q-6 8-12 1q-5 7-11 1q-6 6-11-1q-6 7-12-1q-5 7-11-1z"
          fill="#fffaf0"
        />
        <ellipse cx="160" cy="112" rx="34" ry="8" fill="#fff" />
      </g>
      <image href={stand} x="112" y="27" width="96" height="96" />
      {LINE_UP.map(([picture, x, y]) => (
        <image key={picture} href={picture} x={x} y={y} width="78" height="78" />
      ))}
      <image href={magnifier} x="178" y="8" width="42" height="42" transform="rotate(-80 199 29)" />
    </svg>
  );
}
