import { distributionOf } from '../dice/distribution.ts';
import { type Call, type Challenge, type Picks, sumOf, type Verdict } from './challenge.ts';
import { type Finish, leaders, type Settlement, settle } from './settlement.ts';
import type { Sheet } from './system.ts';
import type { Trial, Try } from './trial.ts';

export interface Chance<T> {
  value: T;
  chance: number;
}

/**
 * Says which settlements are the same to the caller, by giving them the same text. It is also
 * asked about unfinished rolls, so that seven characters' results merge as they are added.
 */
export type Digest = (settlement: Settlement) => string;

/** A trial part-way through: who has a result, and who must roll again. */
interface Standing {
  finishes: readonly Finish[];
  again: readonly Try[];
}

/** The exact chance of each way that a trial can settle. The list is empty where it never can. */
export function chancesOf(trial: Trial, digest: Digest): Chance<Settlement>[] {
  // A late result lands among the early ones, so under `each` their places must be kept.
  const keepsPlaces = trial.mode === 'each' && trial.challenge.opposition !== undefined;
  const keyOf = ({ finishes, again }: Standing): string =>
    [
      digest(settle(trial, finishes)),
      again.map(({ roller }) => roller.id),
      keepsPlaces ? finishes.map(({ tried, result }) => tried.roller.id + result.outcome) : '',
      trial.mode === 'highest' ? finishes.map(({ tried, total }) => tried.roller.id + total) : '',
    ].join('|');

  let standings: Chance<Standing>[] = [{ value: { finishes: [], again: trial.tries }, chance: 1 }];
  // A round that changes anything leaves fewer rollers, so the largest rounds go first.
  for (let size = trial.tries.length; size > 0; size--) {
    standings = merge(
      standings.flatMap((standing) => {
        if (standing.value.again.length !== size) return [standing];
        const moves = roundOf(trial, standing.value, keyOf).filter(({ value }) => value.again.length < size);
        return scale(moves, standing.chance / totalChance(moves));
      }),
      keyOf,
    );
  }
  return merge(
    standings.map(({ value, chance }) => ({ value: settle(trial, value.finishes), chance })),
    digest,
  );
}

/** The chance that a trial goes the party's way. Under `each`, that of the average roller. */
export function successChance(trial: Trial): number {
  if (trial.mode === 'each' && trial.tries.length > 1) {
    const alone = trial.tries.map((tried) => successChance({ ...trial, tries: [tried] }));
    return alone.reduce((sum, chance) => sum + chance, 0) / alone.length;
  }
  const passes = ({ takes }: Settlement): boolean => takes.some(({ outcome }) => outcome !== 'failure');
  const chances = chancesOf(trial, ({ takes }) => takes[0]?.outcome ?? '');
  return totalChance(chances.filter(({ value }) => passes(value)));
}

/** One character's chance, on their own. */
export function chanceFor(challenge: Challenge, roller: Sheet, picks: Picks): number {
  const attempt = challenge.attempt(roller, picks);
  return successChance({ challenge, mode: 'each', tries: [{ roller, picks, attempt }] });
}

export function totalChance(chances: readonly Chance<unknown>[]): number {
  return chances.reduce((sum, { chance }) => sum + chance, 0);
}

/** Given the opposition's dice the rollers are independent, so they are added one at a time. */
function roundOf(trial: Trial, start: Standing, keyOf: (standing: Standing) => string): Chance<Standing>[] {
  const isHighest = trial.mode === 'highest';
  const add = ({ finishes, again }: Standing, tried: Try, end: Finish | 'again'): Standing => {
    if (end === 'again') return { finishes, again: [...again, tried] };
    return { finishes: isHighest ? leaders([...finishes, end]) : [...finishes, end], again };
  };

  const ends = sumsOf(trial.challenge.opposition).flatMap((opposing) =>
    start.again.reduce<Chance<Standing>[]>(
      (standings, tried) => {
        const own = merge(endsOf(tried, opposing.value), (end) =>
          keyOf(add({ finishes: [], again: [] }, tried, end)),
        );
        const joined = standings.flatMap((standing) =>
          own.map(({ value, chance }) => ({
            value: add(standing.value, tried, value),
            chance: standing.chance * chance,
          })),
        );
        return merge(joined, keyOf);
      },
      [{ value: { finishes: start.finishes, again: [] }, chance: opposing.chance }],
    ),
  );
  return ends.map(({ value, chance }) =>
    isHighest && value.finishes.length > 1
      ? { value: { finishes: [], again: value.finishes.map(({ tried }) => tried) }, chance }
      : { value, chance },
  );
}

function endsOf(tried: Try, opposing: number): Chance<Finish | 'again'>[] {
  const follow = (verdict: Verdict, total: number): Chance<Finish | 'again'>[] => {
    if (verdict === 'again') return [{ value: verdict, chance: 1 }];
    if (!('call' in verdict)) return [{ value: { tried, total, result: verdict }, chance: 1 }];
    return sumsOf(verdict.call).flatMap(({ value: sum, chance }) =>
      scale(follow(verdict.judge(sum), verdict.replaces ? sum : total), chance),
    );
  };
  return sumsOf(tried.attempt.call).flatMap(({ value: sum, chance }) =>
    scale(follow(tried.attempt.judge(sum, opposing), sum), chance),
  );
}

/** With no call, the sum is 0. */
export function sumsOf(call: Call | undefined): Chance<number>[] {
  if (!call) return [{ value: 0, chance: 1 }];
  return [...distributionOf(call.dice)].map(([total, chance]) => ({ value: sumOf(call, total), chance }));
}

function scale<T>(chances: readonly Chance<T>[], factor: number): Chance<T>[] {
  return chances.map(({ value, chance }) => ({ value, chance: chance * factor }));
}

function merge<T>(chances: readonly Chance<T>[], keyOf: (value: T) => string): Chance<T>[] {
  const merged = new Map<string, Chance<T>>();
  for (const { value, chance } of chances) {
    const key = keyOf(value);
    const same = merged.get(key);
    if (same) same.chance += chance;
    else merged.set(key, { value, chance });
  }
  return [...merged.values()];
}
