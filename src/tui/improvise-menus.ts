import { formatDice, parseDice } from '../dice/notation.ts';
import { scaleOf } from '../game/look-ahead.ts';
import { longestWaiting } from '../game/story.ts';
import { sheetOf } from '../machine/table.ts';
import type { Module } from '../module/module.ts';
import { listOf } from '../module/printable.ts';
import { THE_TABLE } from '../rules/challenge.ts';
import { rollFault } from '../rules/roll-fault.ts';
import { statName } from '../rules/stats.ts';
import type { Field, FieldValue, RollKind, RollSpec } from '../rules/system.ts';
import { menu, numberQuestion, question } from './dialogs.ts';
import type { Item } from './list.ts';
import type { Desk } from './panel.ts';

type Use = (value: FieldValue | undefined) => void;

const GROUPS = {
  any: 'Everyone: one success is enough',
  all: 'Everyone: all must succeed',
  each: 'Everyone, each for themselves',
  highest: 'Everyone: the highest wins',
};

/** Builds a roll of any kind that the system has, one question for each of its keys. */
export function openImprovise(desk: Desk): void {
  const { screen, sitting } = desk;
  // The kind with a scale is the everyday one.
  const kinds = sitting.game.adventure.module.system.rolls.toSorted(
    (a, b) => Number(!a.scale) - Number(!b.scale),
  );
  const items = kinds.map((kind) => ({
    label: kind.name,
    detail: kind.primer.split('\n')[0],
    // Abilities are picked at the dice, and the target comes last, when its chances can be shown.
    pick: () =>
      askFields(
        desk,
        kind,
        { kind: kind.id },
        Object.entries(kind.fields).filter(isAsked).toSorted(targetLast),
      ),
  }));
  screen.open(menu(screen, { title: 'Call for a roll', items }));
}

export function openPlainDice(desk: Desk): void {
  const field: Field = { type: 'dice', required: true, about: 'Which dice? Such as 2d6+1, d20 or 4d6kh3' };
  askField(desk, 'Roll any dice', field, (dice) =>
    call(desk, { kind: 'dice', dice: dice as string, who: THE_TABLE.id }),
  );
}

function isAsked([, { type, required }]: [string, Field]): boolean {
  return required === true || (type !== 'abilities' && type !== 'scores');
}

function targetLast([a]: [string, Field], [b]: [string, Field]): number {
  return Number(a === 'target') - Number(b === 'target');
}

function askFields(desk: Desk, kind: RollKind, spec: RollSpec, fields: readonly [string, Field][]): void {
  const [next, ...rest] = fields;
  if (!next) {
    askWho(desk, kind, spec);
    return;
  }
  const [key, declared] = next;
  const field = key === kind.marker ? { ...declared, required: true } : declared;
  const use: Use = (value) =>
    askFields(desk, kind, value === undefined ? spec : { ...spec, [key]: value }, rest);
  if (key !== 'target' || !kind.scale) {
    askField(desk, kind.name, field, use);
    return;
  }
  const { screen, sitting } = desk;
  const steps = scaleOf(sitting.game, kind, spec).map(({ target, label, chances }) => ({
    label: `${statName(label)} (${target})`,
    detail: chances.join('  '),
    pick: () => use(target),
  }));
  const other = { label: 'Another number, or none', pick: () => askField(desk, kind.name, field, use) };
  screen.open(
    menu(screen, {
      title: 'How hard is it?',
      items: [...steps, other],
      cursor: Math.floor((steps.length - 1) / 2),
    }),
  );
}

function askField({ screen, sitting }: Desk, title: string, field: Field, use: Use): void {
  const skip = field.required ? undefined : () => use(undefined);
  const ask = skip ? `${field.about} (or Enter for none)` : field.about;
  const values = valuesOf(sitting.game.adventure.module, field);
  const choose = (items: readonly Item[]): void =>
    screen.open(menu(screen, { title, intro: field.about, items }));
  const none = skip ? [{ label: 'None', pick: skip }] : [];

  const chooseSeveral = (picked: readonly [string, string][]): void =>
    choose([
      ...(picked.length > 0
        ? [
            {
              label: `Just ${listOf(picked.map(([, name]) => name))}`,
              pick: () => use(picked.map(([id]) => id)),
            },
          ]
        : none),
      ...(values ?? [])
        .filter((value) => !picked.includes(value))
        .map((value) => ({ label: value[1], pick: () => chooseSeveral([...picked, value]) })),
    ]);
  const submit = (typed: string): string | undefined => {
    if (typed)
      use(
        field.type === 'dice' ? formatDice(parseDice(typed)) : field.type === 'abilities' ? [typed] : typed,
      );
    else skip?.();
    return typed || skip ? undefined : 'this is needed';
  };

  if (field.type === 'characters') chooseSeveral([]);
  else if (field.type === 'flag')
    choose([...(skip ? [{ label: 'No', pick: skip }] : []), { label: 'Yes', pick: () => use(true) }]);
  else if (field.type === 'number') screen.open(numberQuestion(screen, title, ask, use, skip));
  else if (!values) screen.open(question(screen, { title, ask, submit }));
  else if (values.length > 0)
    choose([...none, ...values.map(([value, label]) => ({ label, pick: () => use(value) }))]);
  else use(undefined);
}

/** Each value with its label, for a field that has a list of them. */
function valuesOf({ system, characters }: Module, field: Field): [string, string][] | undefined {
  const sheets = [...characters.values()].toSorted((a, b) => Number(b.npc) - Number(a.npc));
  const words = (all: readonly string[]): [string, string][] =>
    [...new Set(all)].map((word) => [word, statName(word)]);
  if (field.type === 'stat') return words(system.stats ?? sheets.flatMap(({ stats }) => Object.keys(stats)));
  if (field.type === 'word') return words(field.values);
  return field.type === 'character' || field.type === 'characters'
    ? sheets.map(({ id, name }) => [id, name])
    : undefined;
}

function askWho(desk: Desk, kind: RollKind, spec: RollSpec): void {
  const { screen, sitting } = desk;
  const { adventure, context } = sitting.game;
  const waiting = longestWaiting(sitting.game);
  const alone = context.party.map((id): [string, string] => {
    const { shortName } = sheetOf(adventure.module, id);
    return [id, waiting.includes(shortName) ? `${shortName} (longest without a roll)` : shortName];
  });
  const together: [undefined, string][] = kind.who === 'together' ? [[undefined, 'The party, together']] : [];
  const ways = [...together, ...alone, ...(alone.length > 1 ? Object.entries(GROUPS) : [])]
    .map(([who, label]) => ({ label, spec: who === undefined ? spec : { ...spec, who } }))
    .filter((way) => rollFault(way.spec, kind) === undefined);
  if (ways.length < 2) call(desk, ways[0]?.spec ?? spec);
  else
    screen.open(
      menu(screen, {
        title: 'Who rolls?',
        items: ways.map((way) => ({ ...way, pick: () => call(desk, way.spec) })),
      }),
    );
}

function call({ screen, sitting }: Desk, spec: RollSpec): void {
  sitting.game.play({ type: 'improvise', spec });
  screen.home();
}
