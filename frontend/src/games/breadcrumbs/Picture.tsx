import { CRUMB, LOAF } from "./pieces/shapes";

const STRIPES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => n * 32 + 8);
const SLIPS = [
  { y: 38, width: 0.5, words: "M22 25h50m18 0h80" },
  { y: 74, width: 0.6, words: "M20 25h80m16 0h24m16 0h20" },
  { y: 110, width: 0.54, words: "M22 25h30m18 0h44m16 0h40" },
];
const LOAVES = [
  { at: "translate(170 32) rotate(-6)", colour: "var(--seat-1)" },
  { at: "translate(166 108) rotate(-4)", colour: "var(--seat-0)" },
  { at: "translate(188 100) rotate(9)", colour: "var(--seat-3)" },
];

export function Picture() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <path d="M0 0h320v180H0z" fill="#fff4e0" />
      <g stroke="#d9503f" stroke-opacity=".4" stroke-width="16">
        <path d={STRIPES.map((x) => `M${x} 0v180`).join("")} />
        <path d={STRIPES.map((y) => `M0 ${y}h320`).join("")} />
      </g>
      <g transform="rotate(-5 160 90)" stroke="#5b3317" stroke-width="2">
        <rect
          x="46"
          y="31"
          width="196"
          height="132"
          rx="18"
          fill="#5b3317"
          opacity=".3"
          stroke="none"
        />
        <path
          fill="#dca868"
          fill-rule="evenodd"
          d="M60 24h162q18 0 18 18v22q0 10 12 10h26a16 16 0 010 32h-26q-12 0-12 10v22q0 18-18 18H60q-18 0-18-18V42q0-18 18-18zM277 84a6 6 0 100 12 6 6 0 000-12z"
        />
        <path
          d="M60 31h70m30 1h50M52 70h30m110 6h36M200 84h56M70 148h90m20-1h36M196 92h30"
          stroke="#b9793a"
          stroke-width="1.5"
        />
        {SLIPS.map(({ y, width, words }) => (
          <g key={y} transform={`translate(56 ${y}) scale(${width} .58)`}>
            <path d={CRUMB} fill="#fff8e8" stroke="#a8621f" stroke-width="4.5" />
            <path d={words} stroke="#8a6444" stroke-width="6" />
          </g>
        ))}
        {LOAVES.map(({ at, colour }) => (
          <g key={at} transform={`${at} scale(.8)`}>
            <path d={LOAF} fill={colour} stroke-width="2.5" />
            <path d="M15 21l5-9M27 21l5-10M39 21l5-8" stroke="#fff8e8" stroke-width="4" />
          </g>
        ))}
      </g>
      <g transform="translate(246 112) rotate(12)" stroke="#5b3317" stroke-width="2">
        <rect width="54" height="62" rx="7" fill="#2f6f73" />
        <rect
          x="5"
          y="5"
          width="44"
          height="52"
          rx="4"
          fill="none"
          stroke="#fff8e8"
          stroke-width="1.5"
          stroke-dasharray="1 4"
        />
        <path
          d="M19 24a8.5 8.5 0 1113 7c-3 2-5 3-5 7M27 46v.1"
          fill="none"
          stroke="#ffd166"
          stroke-width="5"
        />
      </g>
      <g fill="#e39a45" stroke="#5b3317" stroke-width="1.5">
        <path d="M12 160l7-4 5 5-4 6-7-1zM24 138l5-3 4 4-3 4-5-1zM14 116l4-2 3 3-2 4-4-1zM268 34l6-3 5 4-3 6-7-1zM290 18l4-2 4 3-3 4-4-1z" />
      </g>
    </svg>
  );
}
