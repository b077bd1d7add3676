// The journal's lines. See docs/saves.md.
import type { Entry } from './move.ts';

export const SAVE_FORMAT = 1;

/** The first line. */
export interface Header {
  gmscreen: 'save';
  format: number;
  /** Unique to this game. */
  id: string;
  title: string;
  started: string;
  party: readonly string[];
  seed: number;
  /** Where the module was, for `resume --update`. */
  file: string;
  /** The module's text. */
  module: string;
  /** Copies of the sheet files in the party. */
  sheets: readonly { file: string; source: string }[];
}

/** Every later line. `after` lets games be listed without being replayed. */
export type JournalLine = Entry & { after: { scene: string; party: readonly string[]; ended: boolean } };

export class SaveError extends Error {
  override readonly name = 'SaveError';
}
