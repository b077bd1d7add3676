import { DiceError } from '../dice/notation.ts';
import { MoveError } from '../game/history.ts';
import { layOut } from './layout.ts';
import type { Line } from './line.ts';
import type { Key, Size, Surround, View } from './view.ts';

/** A stack of views, of which the top one is shown and takes the keys. */
export class Screen {
  surround?: () => Surround;
  readonly #views: View[] = [];
  readonly #listeners = new Set<() => void>();
  readonly #size: () => Size;
  readonly #onQuit: () => void;
  #message?: { text: string; isError: boolean };
  #lines: readonly Line[] = [];
  #heldKeys?: Key[];
  #isBusy = false;

  constructor(size: () => Size, onQuit: () => void) {
    this.#size = size;
    this.#onQuit = onQuit;
  }

  readonly lines = (): readonly Line[] => this.#lines;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  open(view: View): void {
    this.#views.push(view);
  }

  back(): void {
    if (this.#views.length > 1) this.#views.pop();
  }

  /** Closes every view but the first. */
  home(): void {
    this.#views.length = 1;
  }

  restart(view: View): void {
    this.#views.splice(0, this.#views.length, view);
  }

  /** A line that stays until the next key. */
  say(text: string, isError = false): void {
    this.#message = { text: text.replace(/^./, (first) => first.toUpperCase()), isError };
  }

  quit(): void {
    this.#onQuit();
  }

  /** Holds keys back until `work` is done, and shows the reason if it fails. */
  waitFor<T>(work: Promise<T>, use: (result: T) => void): void {
    this.#heldKeys = [];
    work
      .then(use, (error: Error) => this.say(error.message, true))
      .then(() => {
        const held = this.#heldKeys ?? [];
        this.#heldKeys = undefined;
        this.redraw();
        for (const key of held) this.press(key);
      });
  }

  press(key: Key): void {
    if (this.#heldKeys) {
      this.#heldKeys.push(key);
      return;
    }
    this.#message = undefined;
    this.#isBusy = true;
    try {
      this.#views.at(-1)?.press(key);
    } catch (error) {
      if (!(error instanceof MoveError || error instanceof DiceError)) throw error;
      this.say(error.message, true);
    } finally {
      this.#isBusy = false;
    }
    this.redraw();
  }

  /** Does nothing in the middle of a key or a drawing, since each ends with a fresh frame. */
  readonly redraw = (): void => {
    const view = this.#views.at(-1);
    if (!view || this.#isBusy) return;
    this.#isBusy = true;
    this.#lines = layOut(view, this.#size(), this.surround?.(), this.#message);
    this.#isBusy = false;
    for (const listener of this.#listeners) listener();
  };
}
