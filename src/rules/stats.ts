import type { Call } from './challenge.ts';
import type { Sheet } from './system.ts';

/** A stat that the sheet lacks counts as 0. */
export function statOf(sheet: Sheet, stat: string): number {
  return Object.hasOwn(sheet.stats, stat) ? (sheet.stats[stat] ?? 0) : 0;
}

export function statName(stat: string): string {
  return stat.charAt(0).toUpperCase() + stat.slice(1);
}

export function statBonus(sheet: Sheet, stat: string): Call['bonuses'][number] {
  return { label: statName(stat), value: statOf(sheet, stat) };
}

/** One bonus, or none where it would add nothing. */
export function bonusIfAny(label: string, value: number | undefined): Call['bonuses'] {
  return value ? [{ label, value }] : [];
}
