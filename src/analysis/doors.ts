import type { Edge, Place } from '../machine/chart.ts';
import type { Layout, RollPlace } from './layout.ts';

/** One outcome of a roll. */
export interface Door {
  roll: RollPlace;
  edge: Edge;
}

/** For each of the `taken` edges, the door that play has always last come through, where there is just one. */
export function doorsBefore(layout: Layout, taken: ReadonlySet<Edge>): Map<Edge, Door | undefined> {
  const start = layout.place(layout.chart.start);
  const atPlaces = new Map<Place, Door | undefined>([[start, undefined]]);
  const atEdges = new Map<Edge, Door | undefined>();
  const waiting = new Set([start]);
  for (const place of waiting) {
    waiting.delete(place);
    for (const edge of place.edges.filter((edge) => taken.has(edge))) {
      const door = place.kind === 'roll' ? (atEdges.get(edge) ?? { roll: place, edge }) : atPlaces.get(place);
      atEdges.set(edge, door);
      const next = layout.chart.places.get(edge.target);
      if (!next) continue;
      const isNew = !atPlaces.has(next);
      const agreed = isNew || atPlaces.get(next) === door ? door : undefined;
      if (isNew || agreed !== atPlaces.get(next)) waiting.add(next);
      atPlaces.set(next, agreed);
    }
  }
  return atEdges;
}
