// Draws a battle's three lanes, and the buttons for the orders that the player can give.

import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Bar, Figure } from "../art/Figure";
import { Sprite } from "../art/Icon";
import { percent } from "../shell/components";
import { formatAmount, titleCase } from "../shell/formatting";
import { OfferDetails } from "./components";
import { CommandButton, offers, session } from "./state";

const [WIDTH, LANE, HORIZON] = [24, 2.8, 3];

/** The glyph that is drawn for each kind of stationary unit, by a pattern of ids. */
const STRUCTURE_GLYPHS: [RegExp, string][] = [
  [/tower|turret|keep|hall|guardian/, "tower"],
  [/barricade|fence|gate/, "fence"],
  [/wall|rampart|obstacle/, "wall"],
  [/moat/, "moat"],
];

function Lanes({ battle }: { battle: farm.BattleInfo }): JSX.Element {
  const positions = new Map(
    battle.fighters.map((it): [string, [number, number]] => {
      const stagger = (Array.from(it.name).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 3) * 0.4 - 0.4;
      return [
        it.name,
        [1 + ((WIDTH - 2) * Number(it.at)) / Number(battle.length), HORIZON + LANE * (it.lane - 0.5) + stagger],
      ];
    }),
  );
  const blows = session.recentEvents.value.map(({ id, event }) => {
    if (event.event !== "struck") return null;
    const [from, to] = [positions.get(event.by), positions.get(event.on)];
    return (
      to && (
        <g key={id}>
          {from && <line class="shot" x1={from[0]} y1={from[1]} x2={to[0]} y2={to[1]} />}
          <text class="float" x={to[0]} y={to[1] - 0.8}>
            −{formatAmount(event.amount, 0)}
            {event.critical && "!"}
          </text>
        </g>
      )
    );
  });
  return (
    <svg class="scene" viewBox={`0 0 ${WIDTH} ${HORIZON + 3 * LANE}`} role="img" aria-label="Battle">
      <rect width={WIDTH} height={HORIZON} fill="#231d3a" />
      <circle cx={5} cy={1.2} r={0.6} fill="#e9e4c8" />
      <path
        d={`M0 ${HORIZON}V2.4q3-1 6-.2t6-.1 5 .1V1.6h1l.6-.7.6.7h.8V.8h.4v.3h.4V.8h.4v.3h.4V.8h.4v1h2V${HORIZON}z`}
        fill="#151124"
      />
      {[0, 1, 2].map((lane) => (
        <rect y={HORIZON + lane * LANE} width={WIDTH} height={LANE} fill={lane === 1 ? "#453f2c" : "#35402b"} />
      ))}
      {battle.fighters.map((it) => {
        const [at = [0, 0] as [number, number], side] = [positions.get(it.name), it.attacking ? "friend" : "foe"];
        const [glyph, percentage] = [
          STRUCTURE_GLYPHS.find(([pattern]) => pattern.test(it.kind))?.[1],
          percent(it.health, it.whole),
        ];
        return glyph ? (
          <g key={it.name}>
            <Sprite of={glyph} at={at} size={1.8} />
            <Bar at={[at[0], at[1] - 1.1]} width={1.2} percentage={percentage} class={side} />
          </g>
        ) : (
          <Figure
            key={it.name}
            of={it.kind}
            at={at}
            size={1.4}
            facesLeft={!it.attacking || battle.retreating}
            class="quick"
          >
            <Bar at={[0, -0.92]} width={0.9} percentage={percentage} class={side} />
            <text class="warning" y={1.05}>
              {it.ailments.join(" ")}
            </text>
          </Figure>
        );
      })}
      {blows}
    </svg>
  );
}

export function Battle({ battle }: { battle: farm.BattleInfo }): JSX.Element {
  const [lane, setLane] = useState(2);
  return (
    <>
      <div class="row">
        <b>{titleCase(battle.target)}</b> <span class="dim">{Math.ceil((battle.timer - battle.beat) / 20)} s left</span>
        <CommandButton command="reinforce">Reinforce ({battle.reserves.length})</CommandButton>
        <CommandButton command="retreat">Retreat</CommandButton>
        <CommandButton command={{ fight: battle.timer }}>Skip to the end</CommandButton>
      </div>
      <Lanes battle={battle} />
      <div class="row">
        {["Top", "Middle", "Bottom"].map((name, index) => (
          <button aria-pressed={lane === index + 1} onClick={() => setLane(index + 1)}>
            {name} lane
          </button>
        ))}
        {offers("tactic")
          .filter((it) => !it.needs)
          .map((it) => (
            <CommandButton
              key={it.id}
              command={{ cast: { tactic: it.id, lane } }}
              description={<OfferDetails offer={it} />}
            >
              {it.name}
            </CommandButton>
          ))}
      </div>
    </>
  );
}
