import type { Change, Outcome, Result } from './challenge.ts';
import type { Trial, Try } from './trial.ts';

/** How several characters' results make the roll's. A lone roller is `each`. */
export const MODES = ['any', 'all', 'each', 'highest'] as const;
export type Mode = (typeof MODES)[number];

export interface Finish {
  tried: Try;
  total: number;
  result: Result;
}

/** One run of an outcome's beat, and whose it is. */
export interface Take {
  outcome: Outcome;
  who: readonly string[];
  total: number;
}

/** All that a finished roll means for the game. */
export interface Settlement {
  takes: readonly Take[];
  changes: readonly Change[];
}

export function settle({ mode, tries }: Trial, finishes: readonly Finish[]): Settlement {
  const inOrder = finishes.toSorted((a, b) => tries.indexOf(a.tried) - tries.indexOf(b.tried));
  return {
    takes: takesOf(mode, inOrder),
    changes: [
      ...tries.flatMap(({ attempt }) => attempt.costs ?? []),
      ...inOrder.flatMap(({ result }) => result.changes ?? []),
    ],
  };
}

/** Those who share the top place under `who: highest`. */
export function leaders(finishes: readonly Finish[]): Finish[] {
  const lead = (a: Finish, b: Finish): number =>
    a.total - b.total || (a.tried.attempt.tiebreak ?? 0) - (b.tried.attempt.tiebreak ?? 0);
  return finishes.filter((finish) => finishes.every((other) => lead(finish, other) >= 0));
}

const BEST_FIRST: readonly Outcome[] = ['success', 'tie', 'failure'];

function takesOf(mode: Mode, finishes: readonly Finish[]): Take[] {
  const take = (outcome: Outcome, takers: readonly Finish[]): Take => ({
    outcome,
    who: takers.map(({ tried }) => tried.roller.id),
    total: (mode === 'all' ? Math.min : Math.max)(...finishes.map(({ total }) => total)),
  });
  if (mode === 'each') {
    return finishes.map((finish) => ({ ...take(finish.result.outcome, [finish]), total: finish.total }));
  }
  if (mode === 'highest') return [take('success', leaders(finishes))];
  for (const outcome of mode === 'any' ? BEST_FIRST : BEST_FIRST.toReversed()) {
    const takers = finishes.filter(({ result }) => result.outcome === outcome);
    if (takers.length > 0) return [take(outcome, takers)];
  }
  return [];
}

/** A roll as a whole fails only where every take does. */
export function outcomeOf({ takes }: Settlement): Outcome {
  return BEST_FIRST.find((outcome) => takes.some((take) => take.outcome === outcome)) ?? 'failure';
}
