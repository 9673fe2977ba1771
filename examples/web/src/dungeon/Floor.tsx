// Draws one floor of the dungeon.

import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Bar, Figure } from "../art/Figure";
import { colourOf, Sprite } from "../art/Icon";
import { Board, fillPath, isSameTile, outlinePath, type Tile } from "../shell/Board";
import { percent } from "../shell/components";
import { formatAmount } from "../shell/formatting";
import { findRoom, floor, selectedInhabitant, selectedRoom, session, showRoom, tab } from "./state";
import { roomAt } from "./tools";

type Room = dungeon.RoomInfo;

/** Returns the point inside a room that is nearest to its centroid. */
function centreOf({ tiles }: Room): Tile {
  const mean = (axis: 0 | 1): number => tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length;
  const distance = ([x, y]: Tile): number => Math.hypot(x - mean(0), y - mean(1));
  const least = Math.min(...tiles.map(distance));
  const nearest = tiles.filter((tile) => distance(tile) < least + 0.01);
  const [x, y] = nearest.length === 4 ? [mean(0), mean(1)] : (nearest[0] ?? [0, 0]);
  return [x + 0.5, y + 0.5];
}

/**
 * Returns the position of a figure by its index in a room. Defenders fill a room from the bottom, and invaders from the top.
 */
function figurePosition(room: Room, index: number, isFoe: boolean): Tile {
  const [left, top] = centreOf(room);
  const clear = room.tiles.filter(([x, y]) => x + 0.5 !== left || y + 0.5 !== top);
  const tiles = clear.length ? clear : room.tiles;
  const [x, y] = tiles.at(isFoe ? index % tiles.length : -1 - (index % tiles.length)) ?? [0, 0];
  const crowding = Math.floor(index / tiles.length) * 0.22;
  return [x + (isFoe ? 0.4 - crowding : 0.6 + crowding), y + 0.5];
}

function doorPath(one: Room, other: Room): string {
  const edges = one.tiles.flatMap(([x, y]) =>
    other.tiles
      .filter(([u, v]) => Math.abs(x - u) + Math.abs(y - v) === 1)
      .map(([u, v]) => (x === u ? `M${x + 0.2} ${Math.max(y, v)}h.6` : `M${Math.max(x, u)} ${y + 0.2}v.6`)),
  );
  return edges[edges.length >> 1] ?? "";
}

function RoomShape({ room }: { room: Room }): JSX.Element {
  const [fill, stroke] = room.hallway
    ? ["#4a4150", "#6b6076"]
    : [colourOf(room.kind, 22, 32), colourOf(room.kind, 52, 42)];
  return (
    <g data-room={room.name} class={room.built ? "" : "unfinished"}>
      <path d={fillPath(room.tiles)} fill={fill} />
      <path class="seams" d={fillPath(room.tiles)} />
      <path class="edge" d={outlinePath(room.tiles)} stroke={stroke} />
      {!room.hallway && <Sprite of={room.kind} at={centreOf(room)} size={room.tiles.length > 8 ? 1.15 : 0.8} />}
    </g>
  );
}

function RoomOverlay({ room }: { room: Room }): JSX.Element {
  const [[x, y], progress] = [centreOf(room), room.job?.progress ?? room.orders[0]?.progress];
  const warning = !room.built ? "" : !room.connected ? "no way in" : room.working ? "" : "not working";
  const stairs = room.doors.map(findRoom).find((it) => it?.link);
  const [first = [0, 0]] = room.tiles;
  return (
    <>
      {!room.hallway && (
        <text x={x} y={y - (room.tiles.length > 8 ? 0.7 : 0.5)}>
          {room.title.split(" ").at(-1)}
        </text>
      )}
      {room.traps.map(
        ({ id, at }) =>
          at && (
            <g data-trap={id}>
              <circle cx={at[0] + 0.5} cy={at[1] + 0.5} r={0.38} fill="#1b0f12" stroke="#ff8f85" stroke-width={0.04} />
              <Sprite of={id} at={[at[0] + 0.5, at[1] + 0.5]} size={0.52} />
            </g>
          ),
      )}
      {stairs && <Sprite of={stairs.kind} at={[first[0] + 0.35, first[1] + 0.35]} size={0.5} />}
      {progress && <Bar at={[x, y + 0.42]} width={0.9} percentage={progress} />}
      {warning && (
        <text class="warning" x={x} y={y + 0.8}>
          {warning}
        </text>
      )}
    </>
  );
}

/** Lists the inhabitants and invaders on the floor that is shown, with their positions. */
function figuresOnFloor(): { name: string; kind: string; at: Tile; isFoe: boolean; health: string; mark: string }[] {
  const { inhabitants, invasion } = session.report;
  const counts = new Map<string, number>();
  const everyone = [
    ...inhabitants.map((it) => ({ ...it, isFoe: false, mark: it.scared ? "!" : it.hungry ? "…" : "" })),
    ...(invasion?.party ?? []).map((it) => ({ ...it, kind: it.class, at: it.room, isFoe: true, mark: "" })),
  ];
  return everyone.flatMap(({ name, kind, at, isFoe, mark, combat, wounds }) => {
    const [room, key] = [findRoom(at), `${String(isFoe)} ${at ?? ""}`];
    if (room?.floor !== floor.value || room.link) return [];
    const index = counts.get(key) ?? 0;
    counts.set(key, index + 1);
    const health = percent(Number(combat.health) - Number(wounds), combat.health);
    return [{ name, kind, at: figurePosition(room, index, isFoe), isFoe, health, mark }];
  });
}

function Figures(): JSX.Element {
  const all = figuresOnFloor();
  const effects = session.recentEvents.value.map(({ id, event }) => {
    if (event.event === "trap-sprung" && findRoom(event.room)?.floor === floor.value) {
      return <circle key={id} class="burst" cx={event.at[0] + 0.5} cy={event.at[1] + 0.5} r={0.7} />;
    }
    const at = event.event === "struck" && all.find((it) => it.name === event.on)?.at;
    return (
      at && (
        <text key={id} class="float" x={at[0]} y={at[1]}>
          −{formatAmount(event.damage)}
        </text>
      )
    );
  });
  return (
    <>
      {all.map(({ name, kind, at, isFoe, health, mark }) => (
        <Figure
          key={name}
          of={kind}
          at={at}
          size={0.78}
          facesLeft={!isFoe}
          class={isFoe ? "foe" : name === selectedInhabitant.value ? "chosen" : ""}
        >
          {(isFoe || parseFloat(health) < 100) && (
            <Bar at={[0, -0.52]} width={0.6} percentage={health} class={isFoe ? "foe" : "friend"} />
          )}
          {mark && (
            <text class="warning" x={0.3} y={-0.25}>
              {mark}
            </text>
          )}
        </Figure>
      ))}
      {effects}
    </>
  );
}

export function Floor(): JSX.Element {
  const {
    floorSize: [width, height],
    rooms: all,
    entrance,
    phase,
  } = session.report;
  const rooms = all.filter((room) => room.floor === floor.value && !room.link);
  const doors = rooms.flatMap((room) =>
    rooms.filter((it) => room.name < it.name && room.doors.includes(it.name)).map((it) => doorPath(room, it)),
  );
  const [selected, entranceRoom] = [selectedRoom.value, entrance].map((name) =>
    rooms.find((room) => room.name === name),
  );
  const onTileClick = (tile: Tile): void => {
    const room = roomAt(tile);
    if (room) showRoom(room.name);
  };
  const corner = entranceRoom?.tiles.find((tile) => !entranceRoom.traps.some((trap) => isSameTile(trap.at, tile)));
  return (
    <Board size={[width, height]} onTileClick={onTileClick}>
      <pattern id="rock" width={3} height={3} patternUnits="userSpaceOnUse">
        <path class="seams" d="M0 0h3M0 1h3M0 2h3M0 0v3M1 0v3M2 0v3" />
        <path d="M.3 .6l.3-.2.2.3zM1.5 2.4l.3-.1.1.3zM2.3 1.2l.2.2-.3.2z" fill="#ffffff0d" />
      </pattern>
      <rect
        class="veil"
        width={width}
        height={height}
        fill={`hsl(${260 + 12 * floor.value} 14% ${phase === "day" ? 15 : 11}%)`}
      />
      <rect width={width} height={height} fill="url(#rock)" />
      {rooms.map((room) => (
        <RoomShape key={room.name} room={room} />
      ))}
      {selected && tab.value === "Room" && <path class="edge selected" d={outlinePath(selected.tiles)} />}
      <path class="door" d={doors.join("")} />
      {corner && (
        <g>
          <title>Invaders from the surface come in here</title>
          <Sprite of="waypoint" at={[corner[0] + 0.25, corner[1] + 0.25]} size={0.4} />
        </g>
      )}
      {rooms.map((room) => (
        <RoomOverlay key={room.name} room={room} />
      ))}
      <Figures />
    </Board>
  );
}
