import { optionsFor } from '../machine/rolls.ts';
import type { PickValue, RollOption } from '../rules/challenge.ts';
import { successChance } from '../rules/chances.ts';
import { progressOf, type Trial } from '../rules/trial.ts';
import { type Adjustment, adjusted, type Situation } from './rolls.ts';

const AIM = 0.75;
const LEAST_GAIN = 0.05;

/**
 * The trial of a table that spends. On a roll whose chance is under 75%, it spends the least that brings it
 * there or, failing that, all it can if that adds five points.
 */
export function spendingTrial({ roll, trial: plain }: Situation): Trial {
  const adjustments: Adjustment[] = [];
  let trial = plain;
  if (!roll.kind.isTest(roll.pending.spec)) return trial;
  for (const { roller } of plain.tries) {
    for (const option of optionsFor(trial, progressOf(trial, []), roller.id).filter(({ spends }) => spends)) {
      const before = successChance(trial);
      if (before >= AIM) return trial;
      const offers = valuesOf(option).map((value) => {
        const adjustment = { who: roller.id, option: option.id, value };
        const helped = adjusted(roll, plain, [...adjustments, adjustment]);
        return { adjustment, helped, chance: successChance(helped) };
      });
      const pick = offers.find(({ chance }) => chance >= AIM) ?? offers.at(-1);
      if (!pick || pick.chance < Math.min(AIM, before + LEAST_GAIN)) continue;
      adjustments.push(pick.adjustment);
      trial = pick.helped;
    }
  }
  return trial;
}

function valuesOf(option: RollOption): PickValue[] {
  if (option.type === 'count') return Array.from({ length: option.max }, (_, index) => index + 1);
  if (option.type === 'choice') return option.values.map(({ value }) => value);
  return option.type === 'second-chance' ? [true] : [];
}
