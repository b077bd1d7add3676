import { resolve } from 'node:path';
import { MoveError } from '../game/history.ts';
import { readSave } from '../game/read-save.ts';
import { SaveError } from '../game/save-format.ts';
import { saveResumedGame } from '../game/saving.ts';
import type { Sitting } from '../game/sitting.ts';
import { PartyError } from '../module/party.ts';
import { moduleFile } from './bundled.ts';
import { setTable, type TableOptions } from './run.ts';
import { editedAdventure } from './update.ts';

export interface ResumeOptions extends TableOptions {
  update?: boolean;
  module?: string;
}

export function reopen(file: string, options: ResumeOptions): Promise<Sitting> {
  const { game, extent } = readSave(file);
  const before = game.adventure.module;
  const edited = options.update
    ? editedAdventure(game, options.module ? moduleFile(options.module) : before.file)
    : undefined;
  const isEdited =
    edited !== undefined &&
    (edited.module.source !== before.source || resolve(edited.module.file) !== before.file);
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
