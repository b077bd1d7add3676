import { expect, test } from 'vitest';
import { gameOf } from '../support/adventure.ts';
import { heard, play } from './playing.ts';

const OUTCOMES = "success: { read: '{who} won' }, failure: { read: '{who} lost' }";

const rolling = (keys: string) =>
  gameOf(`
vars: { n: 0 }
clues: { note: { private: true } }
characters: { jo: { stats: { wit: 2 } }, al: , cy: }
scenes: { a: { ${keys} }, b: , c: }`);

test.each([
  ['dice: 2d6+1, target: 8', [7], ['jo won']],
  ['dice: 2d6+1, target: 8', [6], ['jo lost']],
  ['dice: 1d20, stat: wit, modifier: 1, target: 10', [7], ['jo won']],
  ['dice: 1d20, stat: wit, modifier: -1, target: 10', [8], ['jo lost']],
])('{ %s } on %j', (roll, dice, text) => {
  expect(heard(play(rolling(`roll: { ${roll}, who: jo }, ${OUTCOMES}`), ...dice))).toEqual(text);
});

test.each([
  ['any', [1, 5, 6], ['al and cy won'], 6],
  ['any', [1, 2, 3], ['jo, al and cy lost'], 3],
  ['all', [4, 5, 6], ['jo, al and cy won'], 4],
  ['all', [6, 2, 6], ['al lost'], 2],
  ['each', [6, 2, 5], ['jo won', 'al lost', 'cy won'], 5],
])('who: %s on %j', (who, dice, text, total) => {
  const game = play(rolling(`roll: { dice: 1d6, target: 4, who: ${who} }, into: n, ${OUTCOMES}`), ...dice);
  expect([heard(game), game.context.vars.n]).toEqual([text, total]);
});

test('by default the table picks who tries', () => {
  const game = rolling(`roll: { dice: 1d6, target: 4 }, ${OUTCOMES}`);
  expect(game.prompt.kind).toBe('who');
  game.play({ type: 'pick', who: 'cy' });
  expect(heard(play(game, 4))).toEqual(['cy won']);
});

test('with no party, the dice are simply asked for', () => {
  expect(heard(play(gameOf(`scenes: { a: { roll: { dice: d%, target: 50 }, ${OUTCOMES} } }`), 50))).toEqual([
    'the party won',
  ]);
});

test('under each, the first goto waits for everyone, and ends the beats around it', () => {
  const game = rolling(`roll: { dice: 1d6, target: 4, who: each }, then: [{ read: no }],
    success: [{ read: '{who} won' }, b, { read: no }], failure: { read: '{who} lost', goto: c }`);
  play(game, 1, 6, 6);
  expect([heard(game), game.context.scene]).toEqual([['jo lost', 'al won', 'cy won'], 'c']);
});

test("under each, same is whoever's turn it is, and a waiting goto outlasts later rolls", () => {
  const game = rolling(`roll: { dice: 1d6, target: 4, who: each }, success: b,
    failure: { roll: { dice: 1d6, target: 4, who: same }, ${OUTCOMES} }`);
  expect(heard(play(game, 6, 1, 1, 5))).toEqual(['al won']);
  expect(game.context.scene).toBe('a');
  expect([heard(play(game, 2)), game.context.scene]).toEqual([['cy lost'], 'b']);
});

test('same picks among those who took the outcome', () => {
  const game = rolling(
    'roll: { dice: 1d6, target: 4, who: any }, success: { roll: { dice: 1d6, who: same } }',
  );
  expect(play(game, 1, 5, 6).prompt).toMatchObject({ kind: 'who', candidates: [{ id: 'al' }, { id: 'cy' }] });
});

test('under highest the winner takes success, and those who tie roll again', () => {
  const game = rolling("roll: { dice: 1d6, who: highest }, into: n, success: { read: '{who} {n}' }");
  expect(heard(play(game, 5, 2, 5, 1, 3))).toEqual(['cy 3']);
});

test.each([
  [1, 'low 2'],
  [2, 'middle 3'],
  [4, 'middle 5'],
  [5, 'high 6'],
])('a table on %i runs the first row that reaches the total', (die, text) => {
  const table = "[{ max: 2, read: 'low {n}' }, { max: 5, read: 'middle {n}' }, { read: 'high {n}' }]";
  expect(heard(play(rolling(`roll: { dice: 1d6+1, who: al }, into: n, table: ${table}`), die))).toEqual([
    text,
  ]);
});

test('a total above every row runs none, and play goes on', () => {
  const game = rolling('roll: { dice: 1d6, who: al }, table: [{ max: 2, goto: b }], goto: c');
  expect(play(game, 3).context.scene).toBe('c');
});

test('a roll made again waits for fresh dice', () => {
  const game = rolling(`choices: [{ do: Try, roll: { dice: 1d6, target: 4, who: al }, ${OUTCOMES} }]`);
  expect(play(game, 'Try', 6, 'Try').prompt.kind).toBe('roll');
  expect(heard(play(game, 1))).toEqual(['al lost']);
});

test("a private clue counts for has and needs, and is its finder's until shared", () => {
  const game = rolling(`roll: { dice: 1d6, target: 1, who: al }, success: { whisper: Psst, give: note },
    choices: [{ do: Tell, if: has("note") and not shared("note"), needs: note, read: '{knows: note}', share: note }]`);
  expect(play(game, 3).context.passages.slice(1)).toMatchObject([
    { kind: 'whisper', only: 'al' },
    { kind: 'clue', only: 'al' },
  ]);
  expect(heard(play(game, 'Tell'))).toEqual(['al']);
  expect(game.context.clues).toEqual([{ id: 'note', who: ['al'], shared: true }]);
});

test('a roll does not promise again what a once-only outcome has brought', () => {
  const game = gameOf(`
clues: { key: { name: Key } }
scenes:
  a: { choices: [{ do: Try, roll: { dice: 1d6, target: 2 }, success: { once: true, give: key } }] }`);
  const promised = () => {
    game.play({ type: 'choose', choice: 'Try' });
    return game.prompt.outcomes[0].brings;
  };
  expect(promised()).toBe('clue: Key');
  game.play({ type: 'dice', total: 6 });
  expect(promised()).toBe('play goes on');
});
