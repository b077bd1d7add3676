import { type Dice, type DiceTerm, formatDice } from './notation.ts';

/** How many ways there are to throw each total. */
type Ways = Map<number, bigint>;

const cache = new Map<string, ReadonlyMap<number, number>>();

/** The chance of each total of the dice, without their constant, lowest total first. */
export function distributionOf(dice: Dice): ReadonlyMap<number, number> {
  const notation = formatDice({ terms: dice.terms, constant: 0 });
  let distribution = cache.get(notation);
  if (!distribution) {
    const ways = [...waysOf(dice.terms)].sort(([a], [b]) => a - b);
    const all = Number(ways.reduce((sum, [, count]) => sum + count, 0n));
    distribution = new Map(ways.map(([total, count]) => [total, Number(count) / all]));
    cache.set(notation, distribution);
  }
  return distribution;
}

function waysOf(terms: readonly DiceTerm[]): Ways {
  let ways: Ways = new Map([[0, 1n]]);
  // Kept dice go first, while there are few totals to pair them with.
  for (const term of terms) if (term.keep) ways = combine(ways, keptWays(term, term.keep), term.sign);
  for (const term of terms.filter(({ keep }) => !keep)) {
    for (let die = 0; die < term.count; die++) ways = withDie(ways, term);
  }
  return ways;
}

function add(ways: Ways, total: number, count: bigint): void {
  ways.set(total, (ways.get(total) ?? 0n) + count);
}

function combine(left: Ways, right: Ways, sign: number): Ways {
  const ways: Ways = new Map();
  for (const [a, waysOfA] of left)
    for (const [b, waysOfB] of right) add(ways, a + sign * b, waysOfA * waysOfB);
  return ways;
}

/** Slides a window as wide as the die along the totals, so that big dice cost no more than small ones. */
function withDie(before: Ways, { sides, sign }: DiceTerm): Ways {
  const ways: Ways = new Map();
  const lowest = Math.min(...before.keys());
  const lowestFace = sign > 0 ? 1 : -sides;
  let window = 0n;
  for (let total = lowest; total < lowest + before.size + sides - 1; total++) {
    window += (before.get(total) ?? 0n) - (before.get(total - sides) ?? 0n);
    ways.set(total + lowestFace, window);
  }
  return ways;
}

/** Deals out the faces from the most wanted to the least, until enough dice are kept. */
function keptWays({ count, sides }: DiceTerm, keep: NonNullable<DiceTerm['keep']>): Ways {
  const finished: Ways = new Map();
  // By the number of dice that have a face so far.
  let unfinished: Ways[] = [new Map([[0, 1n]])];
  for (let worseFaces = sides - 1; worseFaces >= 0; worseFaces--) {
    const face = keep.which === 'highest' ? worseFaces + 1 : sides - worseFaces;
    const next = Array.from({ length: keep.count }, (): Ways => new Map());
    for (const [dealt, totals] of unfinished.entries()) {
      const left = count - dealt;
      let choices = 1n;
      for (let showing = 0; showing <= left; showing++) {
        const open = next[dealt + showing];
        const weight = open ? choices : choices * BigInt(worseFaces) ** BigInt(left - showing);
        const gain = face * Math.min(showing, keep.count - dealt);
        for (const [total, ways] of totals) add(open ?? finished, total + gain, ways * weight);
        choices = (choices * BigInt(left - showing)) / BigInt(showing + 1);
      }
    }
    unfinished = next;
  }
  return finished;
}
