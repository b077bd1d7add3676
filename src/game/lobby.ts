import type { Module } from '../module/module.ts';
import type { UnfinishedGame } from './save-folder.ts';
import type { Sitting } from './sitting.ts';

/** The games on offer, and how to open them. The command line provides it; a front end does the asking. */
export interface Lobby {
  adventures: readonly Module[];
  unfinished: readonly UnfinishedGame[];
  begin(module: Module, party: readonly string[]): Promise<Sitting>;
  resume(file: string): Promise<Sitting>;
}
