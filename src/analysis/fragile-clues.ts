import type { Edge } from '../machine/chart.ts';
import { cluesGivenBy, offerOf } from '../machine/facts.ts';
import type { Offer } from '../module/module.ts';
import type { Problem } from '../module/problem.ts';
import { isIntended, warning } from './finding.ts';
import { groupBy, reach } from './graph.ts';
import type { RollPlace } from './layout.ts';
import { type Arc, arcsOf, type Search } from './search.ts';
import type { State } from './space.ts';

/** The clues that a gate cannot do without, and that one bad roll loses for good. */
export function fragileCluesOf(found: Search, taken: ReadonlySet<Edge>): Problem[] {
  const { adventure, layout, relevance } = found.space;
  const { module } = adventure;
  if (layout.sources.size === 0) return [];
  const sourcesOf = (clue: string): Edge[] =>
    layout.sources.get(clue)?.filter((edge) => taken.has(edge)) ?? [];
  const essentialTo = ({ needs }: Offer): string[] => {
    const obtainable = needs?.of.filter((clue) => sourcesOf(clue).length > 0) ?? [];
    return obtainable.length === needs?.any ? obtainable : [];
  };
  const gates = layout.places.flatMap(({ scene, edges }) =>
    edges.flatMap((edge) => {
      const offer = offerOf(edge);
      return offer?.needs && taken.has(edge) && !isIntended(module, 'fragile-clue', scene, offer.at)
        ? offer
        : [];
    }),
  );
  if (gates.length === 0) return [];
  const arcsFrom = groupBy(arcsOf(found), ({ from }) => [from.place]);

  /** The rolls in whose outcomes every source of the clue stands. */
  const rollsBehind = (clue: string): RollPlace[] => {
    const [first = [], ...rest] = sourcesOf(clue)
      .flatMap(({ actions }) => actions)
      .flatMap((effect) =>
        effect.type === 'giveClue' && effect.params.clue === clue
          ? [layout.rollsAround(effect.params.roll)]
          : [],
      );
    return first.filter((roll) => rest.every((rolls) => rolls.includes(roll)));
  };

  const canBeLost = (clue: string, roll: RollPlace): boolean => {
    const isMiss = ({ chance, edges }: Arc): boolean =>
      chance > 0 && !edges.flatMap(cluesGivenBy).includes(clue);
    const staysInside = ({ to, edges }: Arc): boolean =>
      to.place === roll
        ? edges.length === 0
        : to.place.kind === 'roll' && layout.rollsAround(to.place.id).includes(roll);
    const misses = reach((arcsFrom.get(roll) ?? []).filter(isMiss), (arc) =>
      staysInside(arc) ? (found.arcs.get(arc.to) ?? []).filter(isMiss) : [],
    );
    const afterwards = [...misses].flatMap((arc) => (staysInside(arc) ? [] : arc.to));
    if (afterwards.length === 0) return false;
    if (relevance.errands.has(roll.edges[0] as Edge)) return true;
    const onward = (state: State): State[] =>
      layout.rankOf(state.place) > layout.rankOf(roll)
        ? []
        : (found.arcs.get(state) ?? []).map(({ to }) => to);
    return [...reach(afterwards, onward)].every(({ place }) => place !== roll);
  };

  return [...groupBy(gates, essentialTo)].flatMap(([clue, [gate]]) => {
    const place = rollsBehind(clue).find((roll) => canBeLost(clue, roll));
    if (!place?.roll || !gate) return [];
    const message = `"${gate.label}" (line ${gate.at.line}) cannot do without '${clue}', which only this roll gives, with no second try; give it somewhere else too, or allow another try`;
    return warning(module, 'fragile-clue', place.scene, place.roll.at, message);
  });
}
