// Draws creatures and people, each from a body and a few extra parts.

import type { ComponentChildren, JSX } from "preact";
import { hueOf } from "./Icon";

const BODIES = {
  upright: "M8 23l1-4-2-1 1-6h8l1 6-2 1 1 4h-3l-1-3-1 3z",
  lurching: "M8 23l1-5-1-6h14v2h-7v1h6v2h-6l1 6h-3l-1-3-1 3z",
  robed: "M5 23l4-11h6l4 11-3-1-2 1-2-1-2 1-2-1z",
  bulky: "M6 23l1-4H3l1-8h16l1 8h-4l1 4h-5l-1-2-1 2z",
  blob: "M2 22C2 13 6 5 12 5s10 8 10 17z",
};

const PARTS = {
  ears: "M7 7L1 4l6 7zM17 7l6-3-6 7z",
  horns: "M8 5L5 0l6 3zM16 5l3-5-6 3z",
  wings: "M9 14L0 7l1 11 3-2zM15 14l9-7-1 11-3-2z",
  cap: "M2 6a10 6 0 0 1 20 0z",
  twigs: "M9 4L5 1l5 1 2-2 2 2 5-1-4 3z",
  hat: "M4 6l5-2 4-5 2 5 5 2z",
  helm: "M6 7a6 6 0 0 1 12 0zM20 6h1.5v10H23v1h-1.5v3H20v-3h-1.5v-1H20z",
  hood: "M5 12C5 4 8 1 12 1s7 3 7 11l-3-6H8z",
  crown: "M7 4V0l3 2 2-2 2 2 3-2v4z",
  bow: "M19 7q7 7 0 14l1-1q4-6 0-12z",
};

type Appearance = [
  pattern: RegExp,
  body: keyof typeof BODIES,
  skin: string,
  dress: string,
  ...parts: (keyof typeof PARTS)[],
];

const [FLESH, BONE, ROT] = ["#f0c8a0", "#eee8d5", "#9cc480"];

/** The appearance of each kind of figure. The first pattern that matches the id is used. */
const APPEARANCES: Appearance[] = [
  [/^necromancer$/, "robed", "#ded3f0", "#8a5cf0", "hat"],
  [/slime|ooze|mold|blob|mimic|chest|beholder|horror/, "blob", "#6fdc9a", "#6fdc9a"],
  [/drac|dragon|chimera|gargoyle/, "bulky", "#e07a50", "#a83e32", "wings", "horns"],
  [/lich|wraith|ghost|wight|death-knight|stalker/, "robed", BONE, "#56609c", "hood"],
  [/skeleton|bone/, "upright", BONE, "#b8b2a0"],
  [/demon(?!-hunter)|^imp$|familiar/, "upright", "#f0685a", "#8f2436", "wings", "horns"],
  [/goblin/, "upright", "#8fd05a", "#7a5a36", "ears"],
  [/kobold|tinkerer/, "upright", "#eb9a4e", "#86482a", "horns"],
  [/^orc|uruk|wolf/, "bulky", "#5fa05a", "#5a4636", "ears"],
  [/myconid|spore|fungal/, "upright", "#efe0c4", "#d9584e", "cap"],
  [/dryad|treant|tree|medusa/, "robed", "#b5cf7c", "#3f8a4c", "twigs"],
  [/elemental|golem|fortress|titan|machine/, "bulky", "#a8adbc", "#6d7386"],
  [/zombie-king|royal-zombie|ancient-one/, "lurching", ROT, "#d2a93c", "crown"],
  [/brute|giant|bloater/, "bulky", ROT, "#75566e"],
  [/frost|ice/, "lurching", "#a9dcee", "#4a76a8"],
  [/pumpkin/, "lurching", "#f59a32", "#4d7038", "twigs"],
  [/runner|ghoul/, "lurching", "#b9d08e", "#b0583e"],
  [/zombie|shambler|spitter|turned/, "lurching", ROT, "#5e6f96"],
  [/mage|inquisitor|alchemist/, "robed", FLESH, "#4f7fe0", "hat"],
  [/cleric|priest|bishop/, "robed", FLESH, "#f1ead2", "hood"],
  [/ranger|archer|bowman|forester|hunt|trapper/, "upright", FLESH, "#4f9a56", "hood", "bow"],
  [/rogue|scavenger/, "upright", FLESH, "#555566", "hood"],
  [/king|lord|hero/, "upright", FLESH, "#e8bf45", "crown"],
  [/warrior|knight|paladin|soldier|militia|slayer/, "upright", FLESH, "#b4c0d4", "helm"],
  [/peasant|engineer/, "upright", FLESH, "#b58b52", "cap"],
];

function Drawing({ of }: { of: string }): JSX.Element {
  const unknown: Appearance = [/^/, "upright", `hsl(${hueOf(of)} 50% 70%)`, `hsl(${hueOf(of)} 45% 42%)`];
  const [, body, skin, dress, ...parts] = APPEARANCES.find(([pattern]) => pattern.test(of)) ?? unknown;
  return (
    <g class="figure" fill={dress}>
      <path d={BODIES[body]} />
      {body !== "blob" && <circle cx={12} cy={8} r={5} fill={skin} />}
      {parts.map((part) => (
        <path d={PARTS[part]} fill={part === "ears" ? skin : dress} />
      ))}
      <path class="eyes" d={body === "blob" ? "M9 13v1M15 13v1" : "M10.5 8.5v.5M14.5 8.5v.5"} />
    </g>
  );
}

interface FigureProps {
  of: string;
  /** The position of the figure's centre. A change of position is animated. */
  at: [number, number];
  size: number;
  facesLeft?: boolean;
  class?: string;
  /** Extra drawings that move with the figure, in map units relative to its centre. */
  children?: ComponentChildren;
}

export function Figure({ of, at: [x, y], size, facesLeft, class: className = "", children }: FigureProps): JSX.Element {
  return (
    <g class={`walker ${className}`} data-figure={of} style={{ transform: `translate(${x}px, ${y}px)` }}>
      <ellipse class="shadow" cy={size * 0.46} rx={size * 0.32} ry={size * 0.09} />
      <g transform={`scale(${(facesLeft ? -size : size) / 24} ${size / 24}) translate(-12 -12)`}>
        <Drawing of={of} />
      </g>
      {children}
    </g>
  );
}

export function Portrait({ of }: { of: string }): JSX.Element {
  return (
    <svg class="icon portrait" viewBox="0 -1 24 25" aria-hidden="true">
      <Drawing of={of} />
    </svg>
  );
}

/** Draws a progress bar on a map, centred on `at`. `percentage` is a percentage. */
export function Bar(props: { at: [number, number]; width: number; percentage: string; class?: string }): JSX.Element {
  const {
    at: [x, y],
    width,
    percentage,
  } = props;
  const box = { x: x - width / 2, y, height: Math.min(0.14, width / 7) };
  return (
    <g class={`bar ${props.class ?? ""}`}>
      <rect {...box} width={width} />
      <rect {...box} width={(width * parseFloat(percentage)) / 100} />
    </g>
  );
}
