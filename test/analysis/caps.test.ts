import { expect, test, vi } from 'vitest';
import { check } from '../../src/analysis/check.ts';
import { odds } from '../../src/analysis/odds.ts';
import { adventureOf } from '../support/adventure.ts';

// The real cap takes seconds to reach.
vi.mock(import('../../src/analysis/search.ts'), async (original) => {
  const real = await original();
  return { ...real, search: (space, options) => real.search(space, { steps: 500, ...options }) };
});

const adventure = adventureOf(`
vars: { n: 0 }
scenes:
  a:
    choices:
      - { do: Count, set: { n: n + 1 } }
      - { do: Dig, if: n == 1000000, goto: far }
      - { do: Leave, goto: end }
      - { do: Fall, goto: pit }
  pit: { read: Dark. }
  far: end
  spare: end
  end: { ending: good }`);

test('a check that is cut short says so, and reports only what it proved', () => {
  expect(check(adventure)).toMatchObject({
    complete: false,
    cap: '500 steps of the machine',
    problems: [
      { code: 'dead-end', chance: null },
      { code: 'unreachable-scene', message: expect.stringContaining("'spare'") },
    ],
  });
});

test('odds that are cut short fall back to simulation', () => {
  const result = odds(adventure);
  expect(result).toMatchObject({
    exact: false,
    estimate: { runs: 10_000 },
    endings: { end: expect.closeTo(0.5, 1) },
  });
  expect(result.best).toEqual({});
});
