import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiceError, d, formatDice, parseDice } from '../../src/dice/notation.ts';

test.each([
  ['3d6 + 2', '3d6+2'],
  ['D20+5+D6', '1d20+1d6+5'],
  ['1d20−2', '1d20-2'],
  ['d%', '1d100'],
  ['4d6kh3', '4d6kh3'],
  ['4d6k3', '4d6kh3'],
  ['2d20kl', '2d20kl1'],
  [' -1d4 + 10 - 3 ', '-1d4+7'],
])('%s reads as %s', (text, notation) => {
  expect(formatDice(parseDice(text))).toBe(notation);
});

test('d builds the same dice as the notation', () => {
  expect(d(3, 6)).toEqual(parseDice('3d6'));
});

test.each([
  ['', 'No dice are given'],
  ['7', 'a number with no dice'],
  ['2d6+', 'Nothing follows a "+"'],
  ['2d6 3', 'neither dice nor a whole number'],
  ['1.5d6', 'neither dice nor a whole number'],
  ['0d6', 'Roll at least one'],
  ['1d0', 'A die has 1 to 1000'],
  ['1d1001', 'A die has 1 to 1000'],
  ['60d6+60d6', 'at most 100'],
  ['99999999999999999999d6', 'at most 100'],
  ['11d1000', 'sides in all'],
  ['50d20kh40', 'Keep fewer'],
  ['2d6kh3', 'Keep 1 to 2'],
  ['2d6kh0', 'Keep 1 to 2'],
  ['1d6+99999999999999999999', 'too big'],
])('"%s" is refused with the reason', (text, reason) => {
  expect(() => parseDice(text)).toThrow(reason);
});

test('any text is refused as a DiceError, or survives being written out and read back', () => {
  const piece = fc.constantFrom(...'0123d%+-− .', 'd6', '2d10', 'kh', 'kl', '\n');
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 6 }), fc.string({ unit: 'binary' }));
  const property = fc.property(text, (written) => {
    let dice: ReturnType<typeof parseDice>;
    try {
      dice = parseDice(written);
    } catch (error) {
      expect(error).toBeInstanceOf(DiceError);
      return;
    }
    expect(parseDice(formatDice(dice))).toEqual(dice);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
