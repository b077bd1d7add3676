import type { GameContext, PendingRoll } from '../machine/context.ts';
import type { PlayEvent } from '../machine/events.ts';
import { automaticTrial, optionsFor, type RollInPlay, rollInPlay, trialOf } from '../machine/rolls.ts';
import type { Module } from '../module/module.ts';
import { chanceFor, chancesOf, type Digest } from '../rules/chances.ts';
import type { Settlement } from '../rules/settlement.ts';
import { progressOf, type Trial } from '../rules/trial.ts';
import type { Budget } from './budget.ts';
import { callOf, type RollPlace } from './layout.ts';

/** Weighing this many results of dice costs about as much as one step of the machine. */
const RESULTS_A_STEP = 15;

export type Adjustment = PendingRoll['adjustments'][number];

/** A roll in one state of the game. */
export interface Situation {
  roll: RollInPlay;
  /** The one that the automatic table makes. */
  trial: Trial;
  digest: Digest;
}

/** One way for a roll to settle. Its chance is 0 where only another table's picks lead to it. */
export interface Way {
  situation: Situation;
  trial: Trial;
  settlement: Settlement;
  chance: number;
}

/** The roll at `place`, were it called for in `context`. */
export function rollAt(module: Module, context: GameContext, place: RollPlace): RollInPlay {
  const roll = { place: place.id, spec: callOf(place).spec, adjustments: [], throws: [] };
  return rollInPlay(module, { ...context, roll }) as RollInPlay;
}

/** With `anyTable`, this includes what comes of sending someone else, or of leaving an ability unused. */
export function waysOf(situation: Situation, anyTable: boolean, budget: Budget): Way[] {
  const { roll, trial: automatic, digest } = situation;
  const counted: Digest = (settlement) => {
    budget.spend(1 / RESULTS_A_STEP);
    return digest(settlement);
  };
  const ways = new Map<string, Way>();
  const others = anyTable ? trialsOf(roll).flatMap((trial) => [trial, unaided(roll, trial)]) : [];
  for (const trial of new Set([automatic, ...others])) {
    for (const { value: settlement, chance } of chancesOf(trial, counted)) {
      const key = digest(settlement);
      if (!ways.has(key))
        ways.set(key, { situation, trial, settlement, chance: trial === automatic ? chance : 0 });
    }
  }
  return [...ways.values()];
}

/** One trial for each pick of who tries. */
export function trialsOf(roll: RollInPlay): Trial[] {
  return roll.trial ? [roll.trial] : roll.candidates.map((sheet) => trialOf(roll, [sheet]));
}

export function situationOf(roll: RollInPlay, digest: Digest): Situation {
  return { roll, trial: automaticTrial(roll), digest };
}

export function adjusted(
  roll: RollInPlay,
  { tries, mode }: Trial,
  adjustments: readonly Adjustment[],
): Trial {
  const rollers = tries.map(({ roller }) => roller);
  return trialOf({ ...roll, pending: { ...roll.pending, adjustments } }, rollers, mode);
}

/** What a table must say before the dice, to make `trial` of a roll. */
export function preparations(roll: RollInPlay, { tries }: Trial): PlayEvent[] {
  return tries.flatMap(({ roller: { id: who }, picks }): PlayEvent[] => [
    ...(roll.trial ? [] : [{ type: 'pick', who } as const]),
    ...Object.entries(picks).flatMap(([option, value]) =>
      value === undefined ? [] : ({ type: 'adjust', who, option, value } as const),
    ),
  ]);
}

/** The trial in which everyone picks what helps least. */
function unaided(roll: RollInPlay, trial: Trial): Trial {
  const progress = progressOf(trial, []);
  const adjustments = trial.tries.flatMap(({ roller }) =>
    optionsFor(trial, progress, roller.id).flatMap((option) => {
      if (option.type !== 'choice' || option.spends) return [];
      const chances = option.values.map(({ value }) =>
        chanceFor(trial.challenge, roller, { [option.id]: value }),
      );
      const { value = option.value } = option.values[chances.indexOf(Math.min(...chances))] ?? {};
      return value === option.value ? [] : { who: roller.id, option: option.id, value };
    }),
  );
  return adjustments.length > 0 ? adjusted(roll, trial, adjustments) : trial;
}
