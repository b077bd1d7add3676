import type { Line } from './line.ts';

/** A typed character, or one of the named keys. */
export type Key = string;

export type KeyHint = readonly [key: string, does: string];

export interface Size {
  width: number;
  height: number;
}

export interface Frame {
  /** The path to here, which loses its first parts where space is short. */
  title: readonly string[];
  body: readonly Line[];
  /** One row of hints for each group. */
  keys: readonly (readonly KeyHint[])[];
}

/** What stays around every view during a game. */
export interface Surround {
  status: string;
  warnings: readonly string[];
  /** For a wide terminal. */
  side(width: number): Line[];
}

/**
 * One thing on the screen. Views are plain objects rather than components with state, because fast
 * typing arrives as one string, and each of its keys must see what the one before it did.
 */
export interface View {
  draw(size: Size): Frame;
  press(key: Key): void;
}

function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** What a line being typed becomes after a key. */
export function edit(typed: string, key: Key): string {
  if (key === 'backspace') return [...typed].slice(0, -1).join('');
  return isCharacter(key) ? typed + key : typed;
}
