import { expect, test } from 'vitest';
import { parseDice } from '../../src/dice/notation.ts';
import { rollDice, seededRandom } from '../../src/dice/random.ts';

test('the same seeds give the same numbers, and any other seeds do not', () => {
  expect(seededRandom(7, 1)()).toBe(seededRandom(7, 1)());
  const seeds = [[], [0], [0, 0], [1], [-1], [1, 7], [7, 1], [2 ** 32], [2 ** 32 + 1]];
  expect(new Set(seeds.map((each) => seededRandom(...each)())).size).toBe(seeds.length);
});

test('a seed keeps its dice, because saved games depend on them', () => {
  expect(rollDice(parseDice('6d100'), seededRandom(42, 3)).faces).toMatchInlineSnapshot(`
    [
      56,
      95,
      53,
      78,
      38,
      62,
    ]
  `);
});

test.each([
  ['neighbouring last seeds', (n) => [seededRandom(5, 2 * n)(), seededRandom(5, 2 * n + 1)()]],
  ['neighbouring first seeds', (n) => [seededRandom(2 * n, 0)(), seededRandom(2 * n + 1, 0)()]],
  ['one stream', (n, random = seededRandom(n)) => [random(), random()]],
])('pairs of dice from %s are even and independent', (_, pairOf) => {
  const counts = Array(36).fill(0);
  for (let n = 0; n < 36_000; n++) {
    const [a, b] = pairOf(n).map((value) => Math.floor(value * 6));
    counts[a * 6 + b]++;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile for 35 degrees of freedom.
  expect(chiSquared).toBeLessThan(66.6);
});

test('rollDice gives every face, and totals those that are kept', () => {
  const values = [0, 0.999, 0.5, 0.2];
  expect(rollDice(parseDice('4d6kh3+9'), () => values.shift())).toEqual({ faces: [1, 6, 4, 2], total: 12 });
});
