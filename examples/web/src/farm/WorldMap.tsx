// Draws the map of settlements, from the farm's own valley to the Capital.

import type { JSX } from "preact";
import { Sprite } from "../art/Icon";
import { titleCase } from "../shell/formatting";
import { selectedTarget, session } from "./state";

const [WIDTH, HEIGHT] = [22, 15];

export function WorldMap(): JSX.Element {
  const { targets } = session.report;
  const home: [number, number] = [1.6, HEIGHT / 2];
  const markers = targets.map((it) => {
    const peers = targets.filter(({ tier }) => tier === it.tier);
    const index = peers.indexOf(it);
    const at: [number, number] = [
      2.4 + 3.4 * Math.max(it.tier, 0.6) + (index % 2) * 0.9,
      (HEIGHT * (index + 1)) / (peers.length + 1),
    ];
    return { ...it, at };
  });
  const known = Math.max(...markers.map((it) => it.at[0]), home[0]) + 1.5;
  return (
    <svg class="scene" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-label="World map">
      <linearGradient id="unknown" gradientUnits="userSpaceOnUse" x1={known} x2={known + 5}>
        <stop stop-color="#14111b" stop-opacity={0} />
        <stop offset={1} stop-color="#14111b" stop-opacity={0.85} />
      </linearGradient>
      <rect width={WIDTH} height={HEIGHT} rx={0.3} fill="#33402f" />
      <path d="M10 0q-2 4 0 7t-1 8h13V0z" fill="#3f412f" />
      <path d="M17 0q-2 5-1 8t0 7h6V0z" fill="#453c3c" />
      <path d="M8 0q1 3-.5 5t.5 5-1 5" fill="none" stroke="#3d5f7a" stroke-width={0.3} />
      <path d="M13 1.5l.7-1 .7 1m0 0l.5-.7.5.7M17 14.2l.8-1.2.8 1.2m0 0l.6-.8.6.8M20 1.6l.7-1.1.7 1.1" fill="#6b6470" />
      {markers.map(({ at: [x, y] }) => (
        <path
          d={`M${home.join(" ")}Q${x - 2} ${home[1]} ${x} ${y}`}
          fill="none"
          stroke="#c9b68a30"
          stroke-width={0.06}
          stroke-dasharray=".2 .15"
        />
      ))}
      <rect width={WIDTH} height={HEIGHT} fill="url(#unknown)" />
      <Sprite of="hut" at={home} size={1.3} />
      <text x={home[0]} y={home[1] + 1.1}>
        Your farm
      </text>
      {markers.map(({ id, tier, conquered, readyIn, at }) => (
        <g class="place" role="button" aria-label={titleCase(id)} onClick={() => (selectedTarget.value = id)}>
          <circle
            cx={at[0]}
            cy={at[1]}
            r={0.62}
            fill={conquered ? "#39592b" : "#201a26"}
            stroke={id === selectedTarget.value ? "#fff" : "#0006"}
            stroke-width={0.07}
            opacity={readyIn ? 0.5 : 1}
          />
          <Sprite of={tier < 2 ? "hut" : tier < 4 ? "tower" : "city"} at={at} size={0.8} />
          <text x={at[0]} y={at[1] + 1}>
            {titleCase(id)}
          </text>
        </g>
      ))}
    </svg>
  );
}
