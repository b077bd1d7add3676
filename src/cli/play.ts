import { unwatchFile, watchFile } from 'node:fs';
import { Game } from '../game/game.ts';
import { MoveError } from '../game/history.ts';
import { findScenes } from '../game/look-ahead.ts';
import { saveNewGame } from '../game/saving.ts';
import { Sitting } from '../game/sitting.ts';
import { rollAutomatically } from '../game/solo.ts';
import { createAdventure } from '../machine/machine.ts';
import type { Module } from '../module/module.ts';
import { Names } from '../module/names.ts';
import { exitStatusOf, UsageError } from './failure.ts';
import { openModule } from './open-module.ts';
import { isPlain, onScreen, runSitting, setTable, type TableOptions } from './run.ts';
import { editedAdventure } from './update.ts';

export interface PlayOptions extends TableOptions {
  party?: string[];
  save?: string;
  seed?: number;
  solo?: boolean;
  watch?: boolean;
  at?: string;
  clues?: string[];
}

export async function play(written: string, options: PlayOptions): Promise<void> {
  const { module, party } = openModule(written, options.party);
  if (isPlain(options) || options.party || options.solo || options.at) {
    return runSitting(await begin(module, party, options), options);
  }
  const { pickParty } = await import('../tui/lobby-views.ts');
  return onScreen((screen) => pickParty(screen, module, (picked) => begin(module, picked, options)));
}

export async function begin(
  module: Module,
  party: readonly string[],
  options: PlayOptions,
): Promise<Sitting> {
  const game = new Game(createAdventure(module), { party, seed: options.seed });
  if (options.at !== undefined || options.clues)
    startAt(game, options.at ?? module.start, options.clues ?? []);
  const sitting = options.solo && !options.save ? new Sitting(game) : saveNewGame(game, options.save);
  sitting.isNew = true;
  if (options.solo) sitting.solo = (await import('../analysis/foresight.ts')).foresightFor();
  if (options.watch) watch(sitting);
  return setTable(sitting, options);
}

/** Gets there by the GM's own overrides, so that a save needs nothing new to replay it. */
function startAt(game: Game, at: string, written: readonly string[]): void {
  const { module } = game.adventure;
  const [scene, another] = findScenes(game, at);
  if (!scene || another) throw new UsageError(new Names('scene', module.scenes.keys()).explain(at));
  const names = new Names('clue', module.clues.keys());
  const unknown = written.find((clue) => names.find(clue) === undefined);
  if (unknown !== undefined) throw new UsageError(names.explain(unknown));

  if (module.system.openingRoll?.(module.options)) rollAutomatically(game);
  for (const { id } of game.context.clues) game.play({ type: 'take', clue: id });
  for (const [variable, value] of Object.entries(module.vars)) {
    if (game.context.vars[variable] !== value) game.play({ type: 'set', variable, value });
  }
  for (const clue of new Set(written.flatMap((name) => names.find(name) ?? [])))
    game.play({ type: 'give', clue });
  game.play({ type: 'jump', scene: scene.id });
}

/** It polls the path, since many editors save by putting a new file in the old one's place. */
function watch(sitting: Sitting): void {
  const { game } = sitting;
  const { file } = game.adventure.module;
  const reload = (): void => {
    try {
      game.update(editedAdventure(game, file));
      sitting.warn('watch');
    } catch (error) {
      if (exitStatusOf(error) === undefined) throw error;
      const advice = error instanceof MoveError ? '. Undo to before it, and the edit will be taken.' : '';
      sitting.warn('watch', `Still on the last good version: ${(error as Error).message}${advice}`);
    }
  };
  watchFile(file, { interval: 200 }, reload);
  game.subscribe(({ type }) => type === 'undo' && sitting.isInTrouble('watch') && queueMicrotask(reload));
  sitting.onClose(() => unwatchFile(file));
}
