import { formatDice } from '../dice/notation.ts';
import type { Module } from '../module/module.ts';
import { type Call, sumOf } from '../rules/challenge.ts';
import { OPPOSITION, type Progress, type Trial, type Turn } from '../rules/trial.ts';
import type { RollLine } from './passage.ts';
import { sheetOf } from './table.ts';

/** A line for each call for dice, in the order asked, after one for each test that needed none. */
export function rollLines(
  module: Module,
  trial: Trial,
  { turns, finishes }: Progress,
  isTest: boolean,
): RollLine[] {
  const isMarked = isTest && !trial.challenge.isMeasure;
  const outcomeOf = (who: string): RollLine['outcome'] => {
    const finish = finishes.find(({ tried }) => tried.roller.id === who);
    const isWon = trial.mode === 'highest' && finishes.length === 1 && turns.every((turn) => turn.thrown);
    return isMarked || isWon ? finish?.result.outcome : undefined;
  };
  const roller = (who: string): Pick<RollLine, 'who' | 'name' | 'isNpc'> => {
    if (who === OPPOSITION) return { who, name: trial.challenge.opposition?.name ?? '', isNpc: true };
    const { shortName, npc } =
      trial.tries.find((tried) => tried.roller.id === who)?.roller ?? sheetOf(module, who);
    return { who, name: shortName, isNpc: npc };
  };

  const lastOwn = (who: string): Turn | undefined => {
    const own = turns.filter((turn) => turn.who === who);
    return own.findLast(({ call }) => !call.thrownBy) ?? own.at(-1);
  };

  const withoutDice = trial.tries
    .filter((tried) => isMarked && !turns.some(({ who }) => who === tried.roller.id))
    .map(({ roller: { id } }) => ({
      ...roller(id),
      dice: '',
      formula: 'no dice',
      bonuses: '',
      outcome: outcomeOf(id),
    }));
  const withDice = turns.map((turn) => ({
    ...roller(turn.who),
    ...(turn.call.isNpcs && { isNpc: true }),
    ...(turn.call.thrownBy && { name: turn.call.thrownBy }),
    ...describeCall(turn.call),
    thrown: describeThrow(turn),
    outcome: lastOwn(turn.who) === turn ? outcomeOf(turn.who) : undefined,
  }));
  return [...withoutDice, ...withDice];
}

export function describeCall(call: Call): Pick<RollLine, 'purpose' | 'dice' | 'formula' | 'bonuses'> {
  const dice = formatDice({ ...call.dice, constant: 0 });
  return {
    purpose: call.purpose,
    dice,
    formula: dice + bonusOf(call),
    bonuses: call.bonuses.map(({ label, value }) => `${label} ${value}`).join(', '),
  };
}

function describeThrow({ call, thrown }: Turn): RollLine['thrown'] {
  if (!thrown) return undefined;
  const sum = sumOf(call, thrown.total);
  const read = (thrown.faces?.join(' ') ?? `total ${thrown.total}`) + bonusOf(call);
  return {
    faces: thrown.faces,
    sum,
    working: read === String(sum) || read === `total ${sum}` ? read : `${read} = ${sum}`,
  };
}

function bonusOf(call: Call): string {
  const bonus = sumOf(call, 0);
  return bonus === 0 ? '' : ` ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}`;
}
