import { type Line, labelled, span } from './line.ts';
import type { Focus } from './scroll.ts';
import type { Key } from './view.ts';

export interface Item {
  label: string;
  /** A faint line under the label. */
  detail?: string;
  /** A heading that comes before this item. */
  section?: string;
  /** An item that cannot be picked has no number. */
  pick?(): void;
}

export interface Drawn {
  lines: Line[];
  focus?: Focus;
}

/**
 * A cursor in a numbered list. A number only moves it: many people press Enter after a number
 * anyway, which would otherwise skip whatever came next.
 */
export class List {
  #cursor: number;
  #digits = '';
  /** A typed number that is not on the list. The Enter after it must not pick something else. */
  #stray = '';

  constructor(cursor = 0) {
    this.#cursor = cursor;
  }

  current<T extends Item>(items: readonly T[]): T | undefined {
    const open = items.filter(({ pick }) => pick);
    return open[Math.min(this.#cursor, open.length - 1)];
  }

  draw(items: readonly Item[], width: number): Drawn {
    const current = this.current(items);
    const digits = String(items.filter(({ pick }) => pick).length).length;
    const drawn: Drawn = { lines: [] };
    let number = 0;
    for (const item of items) {
      const isCurrent = item === current;
      const first = drawn.lines.length;
      const mark = `${isCurrent ? '›' : ' '} ${(item.pick ? String(++number) : '×').padStart(digits)} `;
      const tone = isCurrent ? 'focus' : item.pick ? 'plain' : 'faint';
      if (item.section) drawn.lines.push(...(first > 0 ? [[]] : []), [span(item.section, 'strong')]);
      drawn.lines.push(...labelled([span(mark, item.pick ? 'key' : 'faint')], item.label, width, tone));
      if (item.detail)
        drawn.lines.push(...labelled([span(' '.repeat(mark.length + 2))], item.detail, width, 'faint'));
      if (isCurrent) drawn.focus = [first, drawn.lines.length - 1];
    }
    if (this.#stray) drawn.lines.push([span(`There is no ${this.#stray} on this list.`, 'alarm')]);
    return drawn;
  }

  /** Returns whether the key was one of its own. */
  press(key: Key, items: readonly Item[]): boolean {
    const count = items.filter(({ pick }) => pick).length;
    const [digits, stray] = [this.#digits + key, this.#stray];
    this.#digits = '';
    this.#stray = '';
    if (count === 0) return false;
    if (key === 'enter') {
      if (!stray) this.current(items)?.pick?.();
    } else if (key === 'up' || key === 'down') {
      this.#cursor = (Math.min(this.#cursor, count - 1) + (key === 'up' ? count - 1 : 1)) % count;
    } else if (/^\d$/.test(key)) {
      this.#digits = [digits, key].find((typed) => Number(typed) >= 1 && Number(typed) <= count) ?? '';
      if (this.#digits) this.#cursor = Number(this.#digits) - 1;
      else this.#stray = key;
    } else {
      return false;
    }
    return true;
  }
}

/** Puts lines above something drawn, and keeps its focus. */
export function below(above: readonly Line[], { lines, focus }: Drawn): Drawn {
  return { lines: [...above, ...lines], focus: focus && [focus[0] + above.length, focus[1] + above.length] };
}
