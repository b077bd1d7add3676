import type { Adventure, GameSnapshot } from '../machine/machine.ts';
import { step } from '../machine/step.ts';
import { AutomaticTable } from './automatic-table.ts';
import { TooLarge, withinBudget } from './budget.ts';
import { Chain } from './chain.ts';
import { remembered } from './graph.ts';
import { type Arc, search } from './search.ts';
import { Space, type State } from './space.ts';

// Someone is waiting at a prompt, so these are far below the caps of `odds`.
const SEARCH_STEPS = 10_000;
const ESTIMATE_STEPS = 2_000;
const FEWEST_RUNS = 30;
const MOST_RUNS = 500;

interface Outlook {
  endings: ReadonlyMap<string, number>;
  exact: boolean;
}

interface GameInPlay {
  adventure: Adventure;
  step: { snapshot: GameSnapshot };
}

/** Gives the odds of the endings behind each choice of a game, however the GM or an edit has changed it. */
export function foresightFor(): { endingsBehind(game: GameInPlay, choice: string): Outlook } {
  let seer: Seer | undefined;
  return {
    endingsBehind({ adventure, step: { snapshot } }, choice) {
      const { party } = snapshot.context;
      if (seer?.space.adventure !== adventure || String(seer.space.party) !== String(party))
        seer = new Seer(new Space(adventure, { party }));
      return seer.outlookFrom(seer.space.stateOf(step(adventure, snapshot, { type: 'choose', choice })));
    },
  };
}

class Seer {
  readonly space: Space;
  readonly #table: AutomaticTable;
  readonly #known = new Map<State, Arc[]>();
  readonly #outlooks = new Map<State, Outlook>();

  constructor(space: Space) {
    this.space = space;
    this.#table = new AutomaticTable(space);
  }

  outlookFrom(root: State): Outlook {
    return remembered(this.#outlooks, root, () => {
      const found = search(this.space, { root, known: this.#known, steps: SEARCH_STEPS });
      const chain = found.cap === undefined ? withinBudget(() => new Chain(found)) : undefined;
      return chain && !(chain instanceof TooLarge)
        ? { endings: chain.endings, exact: true }
        : this.#estimate(root);
    });
  }

  #estimate(root: State): Outlook {
    const table = this.#table;
    const counts = new Map<string, number>();
    const workBefore = table.work;
    let runs = 0;
    while (runs < FEWEST_RUNS || (runs < MOST_RUNS && table.work - workBefore < ESTIMATE_STEPS)) {
      const { ending } = table.play(runs++, {}, { to: root, edges: [] });
      if (ending !== undefined) counts.set(ending, (counts.get(ending) ?? 0) + 1);
    }
    return { endings: new Map([...counts].map(([ending, count]) => [ending, count / runs])), exact: false };
  }
}
