import type { Beat, Module } from '../module/module.ts';
import { oneLine } from '../module/printable.ts';
import type { GameContext } from './context.ts';
import { effects, fillText } from './effects.ts';
import { valueIn } from './guards.ts';
import type { Adventure } from './machine.ts';

const EXCERPT_LENGTH = 70;

/** What each outcome of the roll at `placeId` would bring, in a few words, going by the facts as they stand. */
export function previewOutcomes(
  { module, chart }: Adventure,
  context: GameContext,
  placeId: string | undefined,
  isTest: boolean,
): { when: string; brings: string }[] {
  const place = chart.places.get(placeId ?? '');
  const roll = place?.kind === 'roll' ? place.roll : undefined;
  if (!roll) return [];
  const preview = (when: string, beat: Beat | undefined): { when: string; brings: string } => ({
    when,
    brings: describe(module, context, beatsThatRun(module, context, beat)),
  });
  if (roll.table)
    return roll.table.map(({ max, beat }) => preview(max === undefined ? 'higher' : `up to ${max}`, beat));
  if (!isTest) return roll.success ? [preview('the winner', roll.success)] : [];
  return [
    preview('success', roll.success),
    ...(roll.tie ? [preview('tie', roll.tie)] : []),
    preview('failure', roll.failure),
  ];
}

/** In the order in which their `goto`s would act: a beat's own comes after those of its steps. */
function beatsThatRun(module: Module, context: GameContext, beat: Beat | undefined): Beat[] {
  if (!beat) return [];
  if (beat.if && !valueIn(module, context, beat.if)) return beatsThatRun(module, context, beat.else);
  let facts = context;
  for (const assignment of beat.set) facts = effects.setVariable(module, facts, assignment);
  const steps = beat.steps.flatMap((step) => beatsThatRun(module, facts, step));
  const exit = beat.goto === undefined ? [] : [{ ...beat, give: [] }];
  return [{ ...beat, goto: undefined }, ...steps, ...exit];
}

function describe(module: Module, context: GameContext, beats: readonly Beat[]): string {
  const exit = beats.findIndex(({ goto }) => goto !== undefined);
  const run = exit < 0 ? beats : beats.slice(0, exit + 1);
  const facts = [
    ...run.flatMap(({ give }) => give.map((id) => `clue: ${module.clues.get(id)?.name}`)),
    ...(run.some(({ roll }) => roll) ? ['another roll'] : []),
    ...run.flatMap(({ goto }) => (goto === undefined ? [] : `on to ${module.scenes.get(goto)?.title}`)),
  ];
  if (facts.length > 0) return facts.join(', then ');
  const text = run.map((beat) => beat.read ?? beat.gm).find((found) => found !== undefined);
  if (!text) return 'play goes on';
  const words = oneLine(
    fillText(
      module,
      context,
      text.map((part) => (typeof part !== 'string' && part.fill === 'who' ? '…' : part)),
      [],
    ),
  );
  return words.length > EXCERPT_LENGTH
    ? `"${words.slice(0, EXCERPT_LENGTH).replace(/ \S*$/, '')}…"`
    : `"${words}"`;
}
