// Chooses the glyph and the colour for an id. An id that is not listed gets a bag, in a colour of its own.

import type { JSX } from "preact";
import { GLYPHS } from "./glyphs";

type Appearance = [RegExp, keyof typeof GLYPHS, number];

/** The glyph and the hue for each pattern of ids. The first pattern that matches is used. */
const APPEARANCES: Appearance[] = [
  [/seed$/, "seed", 110],
  [/^day$|^sunshine|^clear$/, "sun", 45],
  [/^night$|twilight/, "moon", 235],
  [/rain$|^storm|-storm/, "rain", 205],
  [/fog$|gas/, "cloud", 110],
  [/snow|blizzard|^ice|tundra/, "snow", 195],
  [/crystal|jewels|glass/, "crystal", 190],
  [/^food|mushroom/, "mushroom", 20],
  [/^gold$|coins/, "coin", 48],
  [/flux|energy|lightning/, "bolt", 215],
  [/corruption|fear|terror|idol/, "eye", 320],
  [/research$|library|tome|knowledge/, "book", 245],
  [/altar/, "altar", 275],
  [/alchemy|mutation-lab|research-lab|embalming|potion|serum|tonic|stim|gel$|dna|radioactive/, "flask", 135],
  [/barracks|sword|blade|weapon|dagger|scythe/, "swords", 5],
  [/breeding|spawning|egg/, "egg", 85],
  [/forge|scrap|tools|shovel/, "anvil", 22],
  [/ley-line|essence|skill|experience|soul-fragment|meteorite/, "star", 285],
  [/well|bucket/, "well", 170],
  [/lake|moat|pool/, "waves", 205],
  [/blood|water/, "drop", 355],
  [/summoning/, "sigil", 335],
  [/throne|trophy|royal/, "crown", 42],
  [/torture/, "cage", 0],
  [/training/, "target", 30],
  [/workshop|mill$|components|wreck/, "gear", 35],
  [/vault|chest|cache|wealth/, "chest", 50],
  [/stairs|elevator/, "stairs", 220],
  [/portal|teleport|chaos/, "swirl", 290],
  [/alarm/, "bell", 45],
  [/arrow/, "arrow", 25],
  [/spike|steel-trap|landmine/, "spikes", 0],
  [/fire|torch|lantern|volcano|gunpowder/, "flame", 20],
  [/pit(-trap)?$|plot$|garden$|tar$/, "pit", 25],
  [/ward|armor|shield|guard-post|barrier/, "shield", 210],
  [/bone/, "bone", 45],
  [/skull|corpse|crypt|mausoleum/, "skull", 60],
  [/hut$|greenhouse|canopy/, "house", 280],
  [/tower|guardian|ruin/, "tower", 215],
  [/command|bunker|city/, "castle", 0],
  [/tree|oak|forest/, "tree", 28],
  [/tomb|grave(?!-weeds)|memorial|cemetery/, "grave", 220],
  [/fence|gate/, "fence", 30],
  [/wall/, "wall", 220],
  [/infirmary/, "cross", 350],
  [/waypoint|vane/, "flag", 10],
  [/harmony|friendship/, "heart", 340],
  [/meat|flesh|trough|livestock|brainz/, "meat", 5],
  [/herbs/, "leaf", 120],
  [/weeds|straw/, "grass", 70],
  [/wood/, "log", 28],
  [/stone|obsidian/, "rock", 220],
  [/cloth/, "cloth", 300],
  [/^door$/, "door", 35],
  [/^path$|hallway/, "path", 40],
  [/population|horde|scarecrow/, "folk", 100],
];

const cache = new Map<string, Appearance>();

export function hueOf(id: string): number {
  return Array.from(id).reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}

function appearanceOf(id: string): Appearance {
  const appearance = cache.get(id) ?? APPEARANCES.find(([pattern]) => pattern.test(id)) ?? [/^/, "bag", hueOf(id)];
  cache.set(id, appearance);
  return appearance;
}

export function colourOf(id: string, lightness: number, saturation = 60): string {
  return `hsl(${appearanceOf(id)[2]} ${saturation}% ${lightness}%)`;
}

/** Draws the glyph of an id on a map, centred on `at`. */
export function Sprite({ of, at: [x, y], size }: { of: string; at: [number, number]; size: number }): JSX.Element {
  const [glyph, transform] = [appearanceOf(of)[1], `translate(${x} ${y}) scale(${size / 24}) translate(-12 -12)`];
  return (
    <path
      class="glyph"
      data-sprite={glyph}
      d={GLYPHS[glyph]}
      style={{ color: colourOf(of, 74) }}
      transform={transform}
    />
  );
}

/** Draws the glyph of an id within a line of text. */
export function Icon({ of }: { of: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <Sprite of={of} at={[12, 12]} size={23} />
    </svg>
  );
}
