import { Game } from '../game/game.ts';
import type { Move } from '../game/move.ts';
import type { Adventure } from '../machine/machine.ts';
import { runGame } from './run.ts';

/** Opens a game that analysis found, after its last move. Undo walks back through it. */
export function openGame(
  adventure: Adventure,
  party: readonly string[],
  moves: readonly Move[],
): Promise<void> {
  const game = new Game(adventure, { party });
  for (const move of moves) game.play(move);
  return runGame(game);
}
