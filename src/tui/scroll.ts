import { type Line, span } from './line.ts';
import type { Key } from './view.ts';

/** The first and last line that must be in view. */
export type Focus = readonly [first: number, last: number];

/** A window on more lines than fit. A marker takes the place of the line at each cut edge. */
export class Scroll {
  #top: number;
  #lastTop = 0;
  #page = 1;
  #layout = '';

  constructor(top = 0) {
    this.#top = top;
  }

  get hasMore(): boolean {
    return this.#top < this.#lastTop;
  }

  /** The window follows `focus` when that moves, and is otherwise free to be scrolled. */
  show(lines: readonly Line[], height: number, focus?: Focus): Line[] {
    this.#lastTop = Math.max(0, lines.length - height);
    this.#page = Math.max(1, height - 2);
    const layout = `${focus} ${height} ${lines.length}`;
    if (layout !== this.#layout) {
      const top = focus ? Math.min(Math.max(this.#top, focus[1] + 2 - height), focus[0] - 1) : this.#top;
      this.#top = Math.max(0, Math.min(top, this.#lastTop));
    }
    this.#layout = layout;

    const shown = lines.slice(this.#top, this.#top + height);
    // Where there is a cursor, the arrows are busy with it.
    if (this.#top > 0) shown[0] = [span(focus ? '↑ more (PgUp)' : '↑ more', 'key')];
    if (this.hasMore) shown[height - 1] = [span(focus ? '↓ more (PgDn)' : '↓ more', 'key')];
    return shown;
  }

  /** Returns whether the key was one of its own. A page turns in full, so that no line is read out twice. */
  press(key: Key): boolean {
    const move = new Map([
      ['up', -1],
      ['down', 1],
      ['pageup', -this.#page],
      ['pagedown', this.#page],
    ]).get(key);
    if (move !== undefined && (move < 0 || this.hasMore)) this.#top = Math.max(0, this.#top + move);
    return move !== undefined;
  }
}
