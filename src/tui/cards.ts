import type { Passage } from '../machine/passage.ts';

/** Passages that are shown together. */
export interface Card {
  passages: Passage[];
  /** How many of the step's passages have been reached once this card is up. */
  end: number;
}

const LEADS: readonly Passage['kind'][] = ['read', 'whisper', 'handout', 'roll'];

/** One thing to read or show on each card, with its notes and clues, so that nothing is given away at a glance. */
export function cardsOf(passages: readonly Passage[]): Card[] {
  const cards: Card[] = [];
  for (const [index, passage] of passages.entries()) {
    const card = cards.at(-1);
    const opens = passage.kind === 'scene' || LEADS.includes(passage.kind);
    if (!card || (opens && card.passages.some(({ kind }) => LEADS.includes(kind)))) {
      cards.push({ passages: [passage], end: index + 1 });
    } else {
      card.passages.push(passage);
      card.end = index + 1;
    }
  }
  return cards;
}
