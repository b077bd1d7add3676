import type { Dice } from './notation.ts';

/** The size of each die, in the order written. */
export function sidesOf(dice: Dice): number[] {
  return dice.terms.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
}

/** What the faces come to, after keeping and subtracting, without the constant. */
export function totalOf(faces: readonly number[], dice: Dice): number {
  let total = 0;
  let start = 0;
  for (const { count, sign, keep } of dice.terms) {
    const thrown = faces.slice(start, start + count);
    if (keep) thrown.sort((a, b) => (keep.which === 'highest' ? b - a : a - b));
    for (const face of thrown.slice(0, keep?.count)) total += sign * face;
    start += count;
  }
  return total;
}

/** Every whole number from `min` to `max` can be thrown. */
export function rangeOf(dice: Dice): { min: number; max: number } {
  const range = { min: 0, max: 0 };
  for (const { count, sides, sign, keep } of dice.terms) {
    const kept = keep?.count ?? count;
    range.min += sign > 0 ? kept : -kept * sides;
    range.max += sign > 0 ? kept * sides : -kept;
  }
  return range;
}
