import { formatChance } from '../dice/chance.ts';
import type { GameEvent } from '../machine/events.ts';
import { type Prompt, promptOf } from '../machine/prompt.ts';
import { step } from '../machine/step.ts';
import { tableOf } from '../machine/table.ts';
import type { Scene } from '../module/module.ts';
import { loose } from '../module/names.ts';
import { THE_TABLE } from '../rules/challenge.ts';
import { chanceFor } from '../rules/chances.ts';
import type { RollKind, RollSpec } from '../rules/system.ts';
import type { Game } from './game.ts';

/** The prompt that an event would lead to. The game does not change. */
export function promptAfter(game: Game, event: GameEvent): Prompt {
  return promptOf(game.adventure, step(game.adventure, game.step.snapshot, event).context);
}

/** A kind's targets in words, each with everyone's chance of making it: "Clutch 50%". */
export function scaleOf(
  game: Game,
  kind: RollKind,
  spec: RollSpec,
): { target: number; label: string; chances: string[] }[] {
  const table = tableOf(game.adventure.module, game.context);
  const named = table.party.filter(({ id }) => id === spec.who);
  const rollers = [named, table.party].find((sheets) => sheets.length > 0) ?? [THE_TABLE];
  return (kind.scale ?? []).map(({ target, label }) => {
    const challenge = kind.challenge({ ...spec, target }, table);
    return {
      target,
      label,
      chances: rollers.map((sheet) => `${sheet.shortName} ${formatChance(chanceFor(challenge, sheet, {}))}`),
    };
  });
}

/** The scenes whose title or id holds the text. One that matches it whole stands alone. */
export function findScenes({ adventure }: Game, text: string): Scene[] {
  const scenes = [...adventure.module.scenes.values()];
  const exact = adventure.module.scenes.get(text);
  const whole = exact
    ? [exact]
    : scenes.filter(({ id, title }) => [id, title].some((name) => loose(name) === loose(text)));
  return whole.length > 0
    ? whole
    : scenes.filter(({ id, title }) => [id, title].some((name) => loose(name).includes(loose(text))));
}
