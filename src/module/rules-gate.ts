import type { Beat, Offer } from './module.ts';
import type { Scope } from './scope.ts';

type Terms = Pick<Offer, 'if' | 'needs'>;

/** A choice's terms, with a gate for the clues that the rules ask of its roll, unless the author gave one. */
export function withRulesGate({ system, clues }: Scope, { roll }: Pick<Beat, 'roll'>, terms: Terms): Terms {
  const any = roll && system.rolls.find(({ id }) => id === roll.spec.kind)?.cluesNeeded?.(roll.spec);
  return any && !terms.needs ? { ...terms, needs: { any, of: clues.all } } : terms;
}
