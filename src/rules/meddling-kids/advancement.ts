import type { RuleSystem } from '../system.ts';
import { TOP_STAT } from './creation.ts';

/** The experience that it takes to raise a stat by one from `present`, unless it is at the top. */
export function statPrice(present: number): number | undefined {
  return present < TOP_STAT ? 5 * present : undefined;
}

export const experience: RuleSystem['experience'] = {
  scale: [
    { points: 1, label: 'They reached the end' },
    { points: 2, label: 'They had clever ideas' },
    { points: 3, label: 'They thought fast and played their parts' },
    { points: 4, label: 'A game to remember' },
  ],
  remark: (points) => `The Wild Card gets ${Math.ceil(points / 2)}. Points can be saved for later.`,
};
