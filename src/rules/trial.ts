import type { Throw } from '../dice/throw.ts';
import { type Attempt, type Call, type Challenge, type Picks, sumOf, type Verdict } from './challenge.ts';
import { type Finish, leaders, type Mode, type Settlement, settle } from './settlement.ts';
import type { Sheet } from './system.ts';

/** Whose throw it is when the GM rolls against the party. */
export const OPPOSITION = '@opposition';

/** A challenge with its rollers known. */
export interface Trial {
  challenge: Challenge;
  mode: Mode;
  tries: readonly Try[];
}

export interface Try {
  roller: Sheet;
  picks: Picks;
  attempt: Attempt;
}

export interface Thrown extends Throw {
  who: string;
}

/** One call for dice, answered or not. */
export interface Turn {
  who: string;
  call: Call;
  thrown?: Throw;
}

export interface Progress {
  /** In the order in which dice are asked for. */
  turns: Turn[];
  finishes: Finish[];
  settlement?: Settlement;
}

/** Plays a trial as far as the dice thrown so far take it. Rollers may throw in any order. */
export function progressOf(trial: Trial, throws: readonly Thrown[]): Progress {
  const { opposition } = trial.challenge;
  const unread = [...throws];
  const turns: Turn[] = [];
  const finishes: Finish[] = [];

  const ask = (who: string, call: Call): number | undefined => {
    const index = unread.findIndex((thrown) => thrown.who === who);
    const thrown = index < 0 ? undefined : unread.splice(index, 1)[0];
    turns.push({ who, call, thrown });
    return thrown && sumOf(call, thrown.total);
  };
  const open = ({ roller, attempt }: Try): number | undefined =>
    attempt.call ? ask(roller.id, attempt.call) : 0;

  /** Returns whether the try is still to be made again. */
  const pursue = (tried: Try, sum: number, opposing: number): boolean => {
    let verdict: Verdict = tried.attempt.judge(sum, opposing);
    let total = sum;
    while (verdict !== 'again' && 'call' in verdict) {
      const next = ask(tried.roller.id, verdict.call);
      if (next === undefined) return false;
      if (verdict.replaces) total = next;
      verdict = verdict.judge(next);
    }
    if (verdict !== 'again') finishes.push({ tried, total, result: verdict });
    return verdict === 'again';
  };

  /** Returns those who must roll again. */
  const playRound = (round: readonly Try[]): Try[] => {
    if (!opposition || round.every(({ attempt }) => !attempt.call)) {
      return round.filter((tried) => {
        const sum = open(tried);
        return sum !== undefined && pursue(tried, sum, 0);
      });
    }
    const sums = round.map(open);
    const opposing = ask(OPPOSITION, opposition);
    if (opposing === undefined || sums.includes(undefined)) return [];
    return round.filter((tried, index) => pursue(tried, sums[index] as number, opposing));
  };

  for (let round = trial.tries; round.length > 0; ) {
    round = playRound(round);
    if (turns.some((turn) => !turn.thrown)) return { turns, finishes };
    if (trial.mode === 'highest' && round.length === 0) {
      const best = leaders(finishes);
      finishes.splice(0, finishes.length, ...(best.length > 1 ? [] : best));
      if (best.length > 1) round = best.map(({ tried }) => tried);
    }
  }
  return { turns, finishes, settlement: settle(trial, finishes) };
}
