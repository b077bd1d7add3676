import type { Expression } from './expression.ts';
import type { Beat, Gate, Offer } from './module.ts';
import type { Scope } from './scope.ts';

type Terms = Pick<Offer, 'if' | 'needs'>;

/**
 * A choice's terms, once the rules have asked for the clues that its roll needs. A choice has one gate,
 * so a weaker one of the author's becomes part of its condition.
 */
export function withRulesGate({ system, clues }: Scope, { roll }: Pick<Beat, 'roll'>, terms: Terms): Terms {
  const any = roll && system.rolls.find(({ id }) => id === roll.spec.kind)?.cluesNeeded?.(roll.spec);
  if (!any || (terms.needs?.any ?? 0) >= any) return terms;
  const conditions = [terms.if, terms.needs && asCondition(terms.needs)];
  return {
    if: conditions.reduce((left, right) => (left && right ? { op: 'and', left, right } : (left ?? right))),
    needs: { any, of: clues.all },
  };
}

function asCondition({ any, of }: Gate): Expression {
  const held = of.reduce<Expression>((left, name) => ({ op: '+', left, right: { op: 'has', name } }), {
    op: 'value',
    value: 0,
  });
  return { op: '>=', left: held, right: { op: 'value', value: any } };
}
