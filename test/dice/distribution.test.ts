import { expect, test } from 'vitest';
import { distributionOf } from '../../src/dice/distribution.ts';
import { rangeOf, sidesOf, totalOf } from '../../src/dice/faces.ts';
import { parseDice } from '../../src/dice/notation.ts';
import { everyThrow } from './every-throw.ts';

const of = (text) => distributionOf(parseDice(text));

test.each([
  '1d1',
  '3d6',
  'd%',
  '1d20+1d6',
  '2d4-1d6',
  '-2d3',
  '4d6kh3',
  '2d20kl1',
  '5d4kl2',
  '3d3kh3',
  '1d4-3d4kh2+2d3kl1',
])('%s agrees with counting every throw', (text) => {
  const dice = parseDice(text);
  const throws = everyThrow(sidesOf(dice));
  const counts = new Map();
  for (const total of throws.map((faces) => totalOf(faces, dice)))
    counts.set(total, (counts.get(total) ?? 0) + 1);
  expect(of(text)).toEqual(new Map([...counts].map(([total, count]) => [total, count / throws.length])));
  const totals = [...of(text).keys()];
  expect(rangeOf(dice)).toEqual({ min: totals[0], max: totals.at(-1) });
});

test('known chances', () => {
  expect(of('4d6kh3').get(18)).toBe(21 / 1296);
  expect(of('2d20kl1').get(1)).toBe(39 / 400);
});

test('the constant is left out, so 1d20−2 runs from −1 to 18 once it is added', () => {
  const dice = parseDice('1d20−2');
  const totals = [...distributionOf(dice).keys()].map((total) => total + dice.constant);
  expect([totals[0], totals.at(-1)]).toEqual([-1, 18]);
});

test.each(['100d100', '10d1000', '100d20kh20', '100d4kl99', '100d100kh4'])(
  '%s, at the limits, loses no total',
  (text) => {
    const chances = [...of(text).values()];
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
    expect(Math.min(...chances)).toBeGreaterThan(0);
  },
);
