import type { Random } from '../../src/dice/random.ts';
import type { Game } from '../../src/game/game.ts';
import type { Move } from '../../src/game/move.ts';

export function pickFrom<T>(items: readonly T[], random: Random) {
  return items[Math.floor(random() * items.length)];
}

/** Any answer to the prompt, or nothing where it has none. */
export function randomAnswer(game: Game, random: Random): Move | undefined {
  const { prompt } = game;
  if (prompt.kind === 'roll') return game.automaticDice();
  if (prompt.kind === 'who') return { type: 'pick', who: pickFrom(prompt.candidates, random).id };
  const open = prompt.kind === 'choices' ? prompt.choices.filter(({ missing }) => !missing) : [];
  return open.length > 0 ? { type: 'choose', choice: pickFrom(open, random).id } : undefined;
}
