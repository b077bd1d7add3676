import { MoveError } from '../game/history.ts';
import { readSave } from '../game/read-save.ts';
import { saveFolder, unfinishedGames } from '../game/save-folder.ts';
import { SaveError } from '../game/save-format.ts';
import { saveResumedGame } from '../game/saving.ts';
import type { Sitting } from '../game/sitting.ts';
import { PartyError } from '../module/party.ts';
import { moduleFile } from './bundled.ts';
import { isPlain, runSitting, setTable, type TableOptions } from './run.ts';
import { editedAdventure } from './update.ts';

interface ResumeOptions extends TableOptions {
  update?: boolean;
  module?: string;
}

export async function resume(save: string | undefined, options: ResumeOptions): Promise<void> {
  // The screen loads faster before a long replay than while the engine is still optimising after one.
  if (!isPlain(options)) await Promise.all([import('../tui/terminal.tsx'), import('../tui/lobby-views.ts')]);
  if (save !== undefined) return runSitting(await reopen(save, options), options);
  if (unfinishedGames().length === 0)
    return console.error(`There are no unfinished games in ${saveFolder()}`);
  return (await import('./start.ts')).offer([], options);
}

export function reopen(file: string, options: ResumeOptions): Promise<Sitting> {
  const { game, extent } = readSave(file);
  const before = game.adventure.module;
  const edited = options.update
    ? editedAdventure(game, options.module ? moduleFile(options.module) : before.file)
    : undefined;
  const isEdited = edited !== undefined && edited.module.source !== before.source;
  try {
    if (isEdited) game.update(edited);
  } catch (error) {
    if (!(error instanceof MoveError || error instanceof PartyError)) throw error;
    throw new SaveError(
      `cannot update ${file}: ${error.message}\nThe save is untouched, and still opens without --update.`,
    );
  }
  return setTable(saveResumedGame(game, file, extent, isEdited), options);
}
