// Draws the farm and its weather.

import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Figure } from "../art/Figure";
import { Sprite } from "../art/Icon";
import { Board, fillPath, isSameTile, outlinePath, type Tile } from "../shell/Board";
import { Building } from "./Buildings";
import { mapSelection, selectedZombie, session, tab, zombiesOnMap } from "./state";

const TURF: Record<string, string> = { spring: "#33492f", summer: "#3d4a29", fall: "#4a4229", winter: "#4d565c" };

/** The tint of each kind of weather, and the colour of its rain or snow. */
const WEATHER_COLOURS: Record<string, [string, string?]> = {
  "blood-rain": ["#8a101c30", "#e0424e"],
  "toxic-rain": ["#4f8a1030", "#a6e04a"],
  storm: ["#0a142e55", "#9db8e0"],
  "bone-storm": ["#6b614755", "#eee8d5"],
  snow: ["#dfeaff22", "#fff"],
  blizzard: ["#dfeaff55", "#fff"],
  fog: ["#b9c0cc50"],
  "radiation-fog": ["#8fe06a44"],
  sunshine: ["#ffe08a1c"],
};

function WeatherOverlay({
  report: {
    size: [width, height],
    weather,
    phase,
    light,
    necromancer: [x, y],
  },
}: {
  report: farm.Report;
}): JSX.Element {
  const [tint = "#0000", precipitation] = WEATHER_COLOURS[weather] ?? [];
  const darkness = phase === "night" ? Math.max(0.4, 0.8 - parseFloat(light) / 200) : 0;
  return (
    <svg width={width} height={height} pointer-events="none">
      <radialGradient id="lantern" gradientUnits="userSpaceOnUse" cx={x + 0.5} cy={y + 0.5} r={6}>
        <stop offset={0.25} stop-color="#060820" stop-opacity={0} />
        <stop offset={1} stop-color="#060820" />
      </radialGradient>
      <pattern id="fall" width={2} height={2} patternUnits="userSpaceOnUse">
        <path
          d={/snow|blizzard/.test(weather) ? "M.3 .2h.03M1.4 .9h.03M.8 1.6h.03" : "M.3 .1v.3M1.4 .8v.3M.8 1.5v.3"}
          stroke={precipitation}
          stroke-width={0.06}
          stroke-linecap="round"
        />
      </pattern>
      <rect class="veil" width={width} height={height} fill={tint} />
      {precipitation && <rect class="falling" width={width} height={height + 2} fill="url(#fall)" opacity={0.7} />}
      <rect class="veil" width={width} height={height} fill="url(#lantern)" opacity={darkness} />
    </svg>
  );
}

function onTileClick(tile: Tile): void {
  const { buildings, ground } = session.report;
  const covering = buildings.filter((it) => it.tiles.some((own) => isSameTile(own, tile)));
  // Picks the smallest building on the tile, because a plot can lie under a Greenhouse.
  const [building] = covering.sort((a, b) => a.tiles.length - b.tiles.length);
  const zombie = zombiesOnMap().find((it) => isSameTile(it.at, tile));
  const isCovered = Object.values(ground).some((tiles) => tiles.some((it) => isSameTile(it, tile)));
  if (zombie && !building) [selectedZombie.value, tab.value] = [zombie.name, "Horde"];
  else if (building ?? isCovered) [mapSelection.value, tab.value] = [building?.name ?? tile, "Here"];
  else if (session.dispatch({ walk: tile })) session.unpause();
}

export function Field(): JSX.Element {
  const { report } = session;
  const lands = useMemo(() => session.game.lands(), [session.edits.value]);
  const owned = report.lands
    .flatMap((id) => lands[id] ?? [])
    .map(([[x, y], [u, v]]) => `M${x} ${y}H${u}V${v}H${x}z`)
    .join("");
  const selected =
    typeof mapSelection.value === "string"
      ? report.buildings.find((it) => it.name === mapSelection.value)?.tiles
      : mapSelection.value && [mapSelection.value];
  const raid = session.journal.value.findLast(({ event }) => event.event === "raid-began");
  const middle = ([x, y]: Tile): Tile => [x + 0.5, y + 0.5];
  return (
    <Board size={report.size} onTileClick={onTileClick}>
      <pattern id="turf" width={4} height={4} patternUnits="userSpaceOnUse">
        <path
          d="M0 0h1v1H0zM2 0h1v1H2zM1 1h1v1H1zM3 1h1v1H3zM0 2h1v1H0zM2 2h1v1H2zM1 3h1v1H1zM3 3h1v1H3z"
          fill="#0000000d"
        />
        <path
          d="M.6 .8l-.1-.2m.1.2l.1-.2M2.5 1.7l-.1-.2m.1.2l.1-.2M1.3 3.4l-.1-.2m.1.2l.1-.2"
          stroke="#ffffff22"
          stroke-width={0.04}
        />
      </pattern>
      <path data-command="walk" d={owned} fill={TURF[report.season] ?? TURF.spring} />
      <path d={owned} fill="url(#turf)" />
      {Object.entries(report.ground).map(([id, tiles]) =>
        id === "path" ? (
          <path d={fillPath(tiles)} fill="#77684e" />
        ) : (
          <g opacity={0.75}>
            {tiles.map((tile) => (
              <Sprite of={id} at={middle(tile)} size={0.75} />
            ))}
          </g>
        ),
      )}
      {report.buildings
        .toSorted((a, b) => b.tiles.length - a.tiles.length)
        .map((it) => (
          <Building key={it.name} it={it} />
        ))}
      {selected && tab.value === "Here" && <path class="edge selected" d={outlinePath(selected)} />}
      {raid?.event.event === "raid-began" &&
        raid.event.ways.map((way, lane) => (
          <polyline key={`${raid.id} ${lane}`} class="way" points={way.map(middle).join(" ")} />
        ))}
      {report.raid?.fighters.map((it) => (
        <Figure key={it.name} of={it.kind} at={middle(it.at)} size={0.95} />
      ))}
      {report.zombies.map(
        (it) =>
          it.at &&
          !report.raid && (
            <Figure
              key={it.name}
              of={it.kind}
              at={middle(it.at)}
              size={0.95}
              class={it.name === selectedZombie.value ? "chosen" : ""}
            >
              {(it.hungry || it.mood === "unhappy") && (
                <text class="warning" x={0.35} y={-0.3}>
                  !
                </text>
              )}
            </Figure>
          ),
      )}
      {!report.region && <Figure of="necromancer" at={middle(report.necromancer)} size={1.1} />}
      <WeatherOverlay report={report} />
    </Board>
  );
}
