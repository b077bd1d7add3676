import { Game } from '../game/game.ts';
import type { Move } from '../game/move.ts';
import { Sitting } from '../game/sitting.ts';
import type { Adventure } from '../machine/machine.ts';
import { runSitting, setTable, type TableOptions } from './run.ts';

/** Opens a game that analysis found, unsaved, after its last move. Undo walks back through it. */
export async function openGame(
  adventure: Adventure,
  party: readonly string[],
  moves: readonly Move[],
  options: TableOptions,
): Promise<void> {
  const game = new Game(adventure, { party });
  for (const move of moves) game.play(move);
  return runSitting(await setTable(new Sitting(game), options), options);
}
