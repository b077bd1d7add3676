import type { Game } from '../../src/game/game.ts';

/** Takes each choice by its id, and each number as the next dice total. */
export function play(game: Game, ...answers: (string | number)[]) {
  for (const answer of answers) {
    game.play(
      typeof answer === 'string' ? { type: 'choose', choice: answer } : { type: 'dice', total: answer },
    );
  }
  return game;
}

/** What was to be read aloud after the last move. */
export function heard({ context }: Game) {
  return context.passages.flatMap((passage) => (passage.kind === 'read' ? passage.text : []));
}
