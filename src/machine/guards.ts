import { type Expression, evaluate, type Value } from '../module/expression.ts';
import type { Gate, Module, Offer } from '../module/module.ts';
import type { Guard } from './chart.ts';
import { type GameContext, heldClue } from './context.ts';
import type { MachineEvent, OfType } from './events.ts';
import { thoseWith } from './table.ts';

/** How many more scenes than the module has may be entered without a wait, before it counts as endless. */
export const SPIN_LIMIT = 10_000;

type Guards = {
  [Type in Guard['type']]: (
    module: Module,
    context: GameContext,
    params: OfType<Guard, Type>['params'],
    event: MachineEvent,
  ) => boolean;
};

const isChosen: Guards['choice'] = (module, context, offer, event) =>
  event.type === 'choose' &&
  event.choice === offer.id &&
  !context.improvised &&
  stateOfOffer(module, context, offer) === 'open';

export const guards: Guards = {
  choice: isChosen,
  clueGate: isChosen,
  condition: (module, context, { condition }) => valueIn(module, context, condition) === true,
  firstTime: (_, context, { key }) => !context.done.includes(key),
  rolled: (_, context, { roll, outcomes }) =>
    outcomes.some((outcome) => outcome === context.outcomes[roll]?.takes[0]?.outcome),
  totalAtMost: (_, context, { roll, max }) => (context.outcomes[roll]?.takes[0]?.total ?? Number.NaN) <= max,
  deferred: (_, context, { roll, scene }) => context.outcomes[roll]?.goto === scene,
  spinning: (module, context) => context.entries > module.scenes.size + SPIN_LIMIT,
};

export function stateOfOffer(
  module: Module,
  context: GameContext,
  offer: Offer,
): 'open' | 'locked' | 'hidden' {
  if (offer.once && context.done.includes(offer.key)) return 'hidden';
  if (offer.if && !valueIn(module, context, offer.if)) return 'hidden';
  const isLocked =
    offer.needs && shortfall(context, offer.needs) > 0 && !context.unlocked.includes(offer.key);
  return isLocked ? 'locked' : 'open';
}

/** How many more clues a gate needs. */
export function shortfall(context: GameContext, gate: Gate): number {
  return Math.max(0, gate.any - gate.of.filter((clue) => heldClue(context, clue)).length);
}

export function valueIn(module: Module, context: GameContext, expression: Expression): Value {
  return evaluate(expression, (lookup): Value => {
    switch (lookup.op) {
      case 'variable':
        return context.vars[lookup.name] as Value;
      case 'has':
        return heldClue(context, lookup.name) !== undefined;
      case 'shared':
        return heldClue(context, lookup.name)?.shared === true;
      case 'visited':
        return context.visited.includes(lookup.name);
      case 'playing':
        return context.party.includes(lookup.name);
      case 'ability':
        return thoseWith(module, context, lookup.name).length > 0;
      case 'players':
        return context.party.length;
    }
  });
}
