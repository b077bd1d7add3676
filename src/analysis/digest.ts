import { trackKey } from '../machine/table.ts';
import type { Beat, Module, Roll } from '../module/module.ts';
import { beatsIn, outcomesOf } from '../module/walk.ts';
import type { Change } from '../rules/challenge.ts';
import type { Digest } from '../rules/chances.ts';
import type { Take } from '../rules/settlement.ts';
import type { RollPlace } from './layout.ts';
import type { Relevance } from './relevance.ts';

/** What the rest of the game can tell apart in the result of one roll. Plain JSON, so that like rolls share work. */
export interface Interest {
  takers: 'names' | 'number' | 'none';
  total: boolean;
  /** The `max` of each row of its table. */
  rows: readonly (number | null)[];
  /** The outcomes or rows whose beats only narrate. */
  idle: readonly (string | number)[];
}

export function interestIn(
  module: Module,
  relevance: Relevance,
  { roll }: RollPlace,
  isStored: boolean,
): Interest {
  const beats = roll ? outcomesOf(roll).flatMap(beatsIn) : [];
  const isSecret = (clue: string): boolean =>
    module.clues.get(clue)?.private === true && relevance.asksIfShared(clue);
  const hasSecret = beats.some(({ give }) => give.some(isSecret));
  const hasSame = beats.some((beat) => beat.roll?.spec.who === 'same');
  return {
    takers: hasSame ? 'names' : hasSecret ? 'number' : 'none',
    total: isStored,
    rows: roll?.table?.map(({ max }) => max ?? null) ?? [],
    idle:
      isStored || !roll ? [] : routesOf(roll).flatMap(([route, beat]) => (changesPlay(beat) ? [] : route)),
  };
}

export function describeTake(interest: Interest, take: Take): string {
  const takers = { names: take.who, number: take.who.length, none: '' }[interest.takers];
  return `${take.outcome} ${routeOf(interest, take)} ${interest.total ? take.total : ''} ${takers}`;
}

/**
 * Only changes to `tracks` are told apart. `isFinal` is false where the rules may yet overturn the takes'
 * outcomes, so that none of them can be passed over.
 */
export function digestFor(interest: Interest, tracks: ReadonlySet<string>, isFinal: boolean): Digest {
  const isIdle = (take: Take): boolean =>
    isFinal
      ? interest.idle.includes(routeOf(interest, take))
      : interest.idle.length >= Math.max(3, interest.rows.length);
  return ({ takes, changes }) => {
    const idle = new Set(takes.filter(isIdle).map((take) => `${take.outcome} ${routeOf(interest, take)}`));
    // A take that stands for a group may gain takers, or lose to another outcome, as more dice are added.
    const told = takes.length === 1 ? takes : takes.filter((take) => !isIdle(take));
    return `${told.map((take) => describeTake(interest, take))}|${[...idle].sort()}|${netChanges(changes, tracks)}`;
  };
}

function netChanges(changes: readonly Change[], tracks: ReadonlySet<string>): string {
  if (changes.length === 0) return '';
  const net = new Map<string, number>();
  for (const { track, owner, add } of changes) {
    if (!tracks.has(track)) continue;
    const key = trackKey(track, owner);
    net.set(key, (net.get(key) ?? 0) + add);
  }
  const moved: string[] = [];
  for (const [key, add] of net) if (add !== 0) moved.push(`${key},${add}`);
  return moved.sort().join();
}

function routeOf({ rows }: Interest, { outcome, total }: Take): string | number {
  return rows.length > 0 ? rows.findIndex((max) => max === null || total <= max) : outcome;
}

function routesOf({ table, success, failure, tie }: Roll): [string | number, Beat | undefined][] {
  return table
    ? table.map(({ beat }, row) => [row, beat])
    : Object.entries({ success, failure, tie: tie ?? success });
}

function changesPlay(outcome: Beat | undefined): boolean {
  return (outcome ? beatsIn(outcome) : []).some(
    ({ give, share, set, roll, goto, once }) =>
      give.length + share.length + set.length > 0 || roll !== undefined || goto !== undefined || once,
  );
}
