import { expect, test } from 'vitest';
import { formatChance } from '../../src/dice/chance.ts';

test.each([
  [0, '0%'],
  [1e-30, '<1%'],
  [0.005, '1%'],
  [1 / 6, '17%'],
  [0.994, '99%'],
  [0.995, '>99%'],
  [1 - 1e-9, '>99%'],
  [1 - 1e-15, '100%'],
  [1, '100%'],
])('%d shows as %s', (chance, text) => {
  expect(formatChance(chance)).toBe(text);
});
