// Draws buildings and crops.

import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { Bar, Figure } from "../art/Figure";
import { colourOf, Sprite } from "../art/Icon";
import { fillPath, outlinePath } from "../shell/Board";
import { titleCase } from "../shell/formatting";

/** The fraction of a zombie that shows above the soil at each stage of growth. */
const RISEN: Record<string, number> = { "rising-corpse": 0.38, "half-risen": 0.62, "fully-grown": 0.9 };

function Crop({ crop, at: [x, y] }: { crop: farm.CropInfo; at: [number, number] }): JSX.Element {
  const risen = RISEN[crop.stage] ?? (crop.ripe ? 0.9 : 0);
  return (
    <g data-stage={crop.stage} transform={`translate(${x} ${y})`}>
      {crop.ripe && <circle r={0.55} fill="#d8ff8a44" />}
      {risen > 0 && (
        <svg x={-0.5} y={-0.7} width={1} height={0.95} viewBox="-.5 0 1 .95">
          <Figure of={crop.seed.replace(/seed$/, "zombie")} at={[0, 1.4 - risen]} size={0.9} />
        </svg>
      )}
      {crop.stage === "bone-sprout" && (
        <path
          d="M0 .2V-.1m0 0l-.14-.16M0-.1v-.22m0 .22l.14-.16"
          stroke="#eee8d5"
          stroke-width={0.06}
          stroke-linecap="round"
        />
      )}
      <ellipse cy={0.25} rx={0.36} ry={0.13} fill={crop.dry ? "#a5855c" : "#2e1e14"} />
      {!crop.ripe && <Bar at={[0, 0.36]} width={0.7} percentage={crop.grown} />}
      {crop.dry && !crop.ripe && <Sprite of="water" at={[0.32, -0.3]} size={0.34} />}
    </g>
  );
}

export function Building({ it }: { it: farm.BuildingInfo }): JSX.Element {
  const [left, top] = it.at;
  const [width, height] = ([0, 1] as const).map(
    (axis) => Math.max(...it.tiles.map((tile) => tile[axis])) + 1 - it.at[axis],
  ) as [number, number];
  const middle: [number, number] = [left + width / 2, top + height / 2];
  const [isPlot, isOpen] = [
    /plot$|garden$/.test(it.kind),
    /greenhouse|canopy|grounds|circle|orchard|moat/.test(it.kind),
  ];
  const hasRoof = !isPlot && !isOpen && width > 1 && height > 1;
  return (
    <g data-building={it.name} class={it.working ? "" : "unfinished"}>
      <path
        d={fillPath(it.tiles)}
        fill={isPlot ? "#5b3e29" : colourOf(it.kind, 24, 20)}
        fill-opacity={isOpen ? 0.4 : 1}
      />
      <path class="edge" d={outlinePath(it.tiles)} stroke={isPlot ? "#3a2618" : colourOf(it.kind, 14, 20)} />
      {hasRoof && (
        <path
          d={`M${left - 0.12} ${top + height * 0.36}L${left + 0.35} ${top - 0.15}h${width - 0.7}L${left + width + 0.12} ${top + height * 0.36}z`}
          fill={colourOf(it.kind, 36, 28)}
        />
      )}
      {isPlot ? (
        <path class="seams" d={`M${left} ${top + 0.3}h${width}m0 .2h${-width}m0 .2h${width}`} />
      ) : (
        <g opacity={it.kind === "gate" && !it.shut ? 0.35 : 1}>
          <Sprite
            of={it.kind}
            at={[middle[0], hasRoof ? top + height * 0.68 : middle[1]]}
            size={hasRoof ? height * 0.46 : 0.75}
          />
        </g>
      )}
      {hasRoof && (
        <text x={middle[0]} y={top + height * 0.22}>
          {titleCase(it.kind).split(" ").at(-1)}
        </text>
      )}
      {it.crop && <Crop crop={it.crop} at={middle} />}
      {it.job && <Bar at={[middle[0], top + height - 0.2]} width={0.8 * width} percentage={it.job.done} />}
      {it.damage !== "0%" && <Bar at={[middle[0], top]} width={0.8} percentage={it.damage} class="foe" />}
    </g>
  );
}
