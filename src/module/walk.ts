import type { Beat, Roll, Scene } from './module.ts';

/** A beat and every beat inside it. */
export function beatsIn(beat: Beat): Beat[] {
  const inside = [beat.else, ...(beat.roll ? outcomesOf(beat.roll) : []), ...beat.steps];
  return [beat, ...inside.flatMap((inner) => (inner ? beatsIn(inner) : []))];
}

export function beatsOf({ opening, choices }: Scene): Beat[] {
  return [opening, ...choices.map(({ beat }) => beat)].flatMap(beatsIn);
}

export function outcomesOf({ success, failure, tie, table = [] }: Roll): Beat[] {
  return [success, failure, tie, ...table.map(({ beat }) => beat)].filter((beat) => beat !== undefined);
}
