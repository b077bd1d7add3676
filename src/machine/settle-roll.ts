import type { Module } from '../module/module.ts';
import { THE_TABLE } from '../rules/challenge.ts';
import { outcomeOf, type Settlement } from '../rules/settlement.ts';
import { progressOf } from '../rules/trial.ts';
import { type GameContext, type PendingRoll, tell } from './context.ts';
import type { Passage, RollReport } from './passage.ts';
import { rollLines } from './roll-lines.ts';
import { type RollInPlay, rollInPlay } from './rolls.ts';
import { applyChanges, tableOf } from './table.ts';

/** Changes the roll that waits: the GM's own if there is one, or else the module's. */
export function withRoll(context: GameContext, pending: PendingRoll | undefined): GameContext {
  return context.improvised ? { ...context, improvised: pending } : { ...context, roll: pending };
}

/** The context last found to be short of dice. A step asks twice, and working out a roll is costly. */
let stillWaiting: GameContext | undefined;

/** Settles the roll that waits, if it has all the dice that it needs. */
export function advanceRoll(module: Module, context: GameContext): GameContext {
  const roll = context === stillWaiting ? undefined : rollInPlay(module, context);
  const progress = roll?.trial && progressOf(roll.trial, roll.pending.throws);
  if (!roll?.trial || !progress?.settlement) {
    stillWaiting = context;
    return context;
  }
  return settleRoll(module, context, roll, progress.settlement, {
    lines: rollLines(module, roll.trial, progress, roll.kind.isTest(roll.pending.spec)),
    remarks: progress.finishes.flatMap(({ result }) => result.remark ?? []),
  });
}

/** Applies a roll's changes, and leaves its takes for the guards of its state. */
export function settleRoll(
  module: Module,
  context: GameContext,
  { pending, kind, challenge }: RollInPlay,
  settlement: Settlement,
  { lines, remarks }: Pick<RollReport, 'lines' | 'remarks'>,
): GameContext {
  const changed = applyChanges(context, settlement.changes);
  const rolled = outcomeOf(settlement);
  const { outcome, title, takers, changes, remark } = challenge.conclude?.(
    rolled,
    tableOf(module, changed),
  ) ?? {
    outcome: rolled,
  };
  const report: RollReport = {
    kind: 'roll',
    title: title ?? challenge.title,
    name: challenge.name ?? kind.name,
    isRound: outcome === 'repeat',
    outcome: kind.isTest(pending.spec) ? (outcome === 'repeat' ? rolled : outcome) : undefined,
    lines,
    remarks: remark ? [...remarks, remark] : remarks,
  };
  const told = tell(applyChanges(changed, changes), challenge.isSecret ? asSecret(report) : report);
  if (outcome === 'repeat') {
    return advanceRoll(
      module,
      withRoll(told, { ...pending, picked: undefined, adjustments: [], throws: [] }),
    );
  }
  if (pending.place === undefined) return advanceRoll(module, withRoll(told, undefined));

  const takes = settlement.takes.map((take) => ({
    ...take,
    outcome: outcome === rolled ? take.outcome : outcome,
    who: takers ?? (take.who.includes(THE_TABLE.id) ? context.party : take.who),
  }));
  return { ...told, roll: undefined, outcomes: { ...told.outcomes, [pending.place]: { takes } } };
}

function asSecret({ title, outcome, lines, remarks }: RollReport): Passage {
  const dice = lines.flatMap(({ name, thrown }) => (thrown ? `${name}: ${thrown.working}.` : []));
  return { kind: 'gm', text: [`In secret, ${title}: ${outcome ?? 'done'}.`, ...dice, ...remarks].join(' ') };
}
