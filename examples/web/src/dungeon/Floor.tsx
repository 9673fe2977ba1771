// Draws one floor of the dungeon.

import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Bar, Figure } from "../art/Figure";
import { colourOf, Sprite } from "../art/Icon";
import { Board, border, filling, isSame, type Tile } from "../shell/Board";
import { percent } from "../shell/parts";
import { short } from "../shell/words";
import { chosenFolk, chosenRoom, floor, roomCalled, showRoom, tab, table } from "./table";
import { roomAt } from "./tools";

type Room = dungeon.RoomInfo;

/** Returns the point inside a room that is nearest to its centroid. */
function heart({ tiles }: Room): Tile {
  const mean = (axis: 0 | 1): number => tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length;
  const off = ([x, y]: Tile): number => Math.hypot(x - mean(0), y - mean(1));
  const least = Math.min(...tiles.map(off));
  const nearest = tiles.filter((tile) => off(tile) < least + 0.01);
  const [x, y] = nearest.length === 4 ? [mean(0), mean(1)] : (nearest[0] ?? [0, 0]);
  return [x + 0.5, y + 0.5];
}

/**
 * Returns the position of the nth figure in a room. Defenders fill a room from the bottom, and invaders from the top.
 */
function spot(room: Room, nth: number, isFoe: boolean): Tile {
  const [left, top] = heart(room);
  const clear = room.tiles.filter(([x, y]) => x + 0.5 !== left || y + 0.5 !== top);
  const tiles = clear.length ? clear : room.tiles;
  const [x, y] = tiles.at(isFoe ? nth % tiles.length : -1 - (nth % tiles.length)) ?? [0, 0];
  const crowding = Math.floor(nth / tiles.length) * 0.22;
  return [x + (isFoe ? 0.4 - crowding : 0.6 + crowding), y + 0.5];
}

function door(one: Room, other: Room): string {
  const edges = one.tiles.flatMap(([x, y]) =>
    other.tiles
      .filter(([u, v]) => Math.abs(x - u) + Math.abs(y - v) === 1)
      .map(([u, v]) => (x === u ? `M${x + 0.2} ${Math.max(y, v)}h.6` : `M${Math.max(x, u)} ${y + 0.2}v.6`)),
  );
  return edges[edges.length >> 1] ?? "";
}

function Chamber({ room }: { room: Room }): JSX.Element {
  const [fill, stroke] = room.hallway
    ? ["#4a4150", "#6b6076"]
    : [colourOf(room.kind, 22, 32), colourOf(room.kind, 52, 42)];
  return (
    <g data-room={room.name} class={room.built ? "" : "unfinished"}>
      <path d={filling(room.tiles)} fill={fill} />
      <path class="seams" d={filling(room.tiles)} />
      <path class="edge" d={border(room.tiles)} stroke={stroke} />
      {!room.hallway && <Sprite of={room.kind} at={heart(room)} size={room.tiles.length > 8 ? 1.15 : 0.8} />}
    </g>
  );
}

function Signs({ room }: { room: Room }): JSX.Element {
  const [[x, y], progress] = [heart(room), room.job?.progress ?? room.orders[0]?.progress];
  const trouble = !room.built ? "" : !room.connected ? "no way in" : room.working ? "" : "not working";
  const stairs = room.doors.map(roomCalled).find((it) => it?.link);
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
      {progress && <Bar at={[x, y + 0.42]} width={0.9} share={progress} />}
      {trouble && (
        <text class="warning" x={x} y={y + 0.8}>
          {trouble}
        </text>
      )}
    </>
  );
}

/** Lists the inhabitants and invaders on the floor that is shown, with their positions. */
function crowd(): { name: string; kind: string; at: Tile; isFoe: boolean; health: string; mark: string }[] {
  const { inhabitants, invasion } = table.report;
  const counts = new Map<string, number>();
  const everyone = [
    ...inhabitants.map((it) => ({ ...it, isFoe: false, mark: it.scared ? "!" : it.hungry ? "…" : "" })),
    ...(invasion?.party ?? []).map((it) => ({ ...it, kind: it.class, at: it.room, isFoe: true, mark: "" })),
  ];
  return everyone.flatMap(({ name, kind, at, isFoe, mark, combat, wounds }) => {
    const [room, key] = [roomCalled(at), `${String(isFoe)} ${at ?? ""}`];
    if (room?.floor !== floor.value || room.link) return [];
    const nth = counts.get(key) ?? 0;
    counts.set(key, nth + 1);
    const health = percent(Number(combat.health) - Number(wounds), combat.health);
    return [{ name, kind, at: spot(room, nth, isFoe), isFoe, health, mark }];
  });
}

function Folk(): JSX.Element {
  const all = crowd();
  const effects = table.recent.value.map(({ id, event }) => {
    if (event.event === "trap-sprung" && roomCalled(event.room)?.floor === floor.value) {
      return <circle key={id} class="burst" cx={event.at[0] + 0.5} cy={event.at[1] + 0.5} r={0.7} />;
    }
    const at = event.event === "struck" && all.find((it) => it.name === event.on)?.at;
    return (
      at && (
        <text key={id} class="float" x={at[0]} y={at[1]}>
          −{short(event.damage)}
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
          class={isFoe ? "foe" : name === chosenFolk.value ? "chosen" : ""}
        >
          {(isFoe || parseFloat(health) < 100) && (
            <Bar at={[0, -0.52]} width={0.6} share={health} class={isFoe ? "foe" : "friend"} />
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
  } = table.report;
  const rooms = all.filter((room) => room.floor === floor.value && !room.link);
  const doors = rooms.flatMap((room) =>
    rooms.filter((it) => room.name < it.name && room.doors.includes(it.name)).map((it) => door(room, it)),
  );
  const [chosen, way] = [chosenRoom.value, entrance].map((name) => rooms.find((room) => room.name === name));
  const pick = (tile: Tile): void => {
    const room = roomAt(tile);
    if (room) showRoom(room.name);
  };
  const corner = way?.tiles.find((tile) => !way.traps.some((trap) => isSame(trap.at, tile)));
  return (
    <Board size={[width, height]} onPick={pick}>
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
        <Chamber key={room.name} room={room} />
      ))}
      {chosen && tab.value === "Room" && <path class="edge selected" d={border(chosen.tiles)} />}
      <path class="door" d={doors.join("")} />
      {corner && (
        <g>
          <title>Invaders from the surface come in here</title>
          <Sprite of="waypoint" at={[corner[0] + 0.25, corner[1] + 0.25]} size={0.4} />
        </g>
      )}
      {rooms.map((room) => (
        <Signs key={room.name} room={room} />
      ))}
      <Folk />
    </Board>
  );
}
