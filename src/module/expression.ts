export type Value = number | boolean;

export const QUESTIONS = ['has', 'shared', 'visited', 'playing', 'ability'] as const;
export type Question = (typeof QUESTIONS)[number];

export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='] as const;
export type Operator = (typeof COMPARISONS)[number] | '+' | '-' | '*' | 'and' | 'or';

export type Expression =
  | { op: 'value'; value: Value }
  | { op: 'variable' | Question; name: string }
  | { op: 'players' }
  | { op: 'not'; operand: Expression }
  | { op: Operator; left: Expression; right: Expression };

/** The parts of an expression that only a game can answer. */
export type Lookup = Extract<Expression, { op: 'variable' | Question | 'players' }>;

export function evaluate(expression: Expression, answer: (lookup: Lookup) => Value): Value {
  if (expression.op === 'value') return expression.value;
  if (expression.op === 'not') return !evaluate(expression.operand, answer);
  if (!('left' in expression)) return answer(expression);
  const left = evaluate(expression.left, answer);
  const right = evaluate(expression.right, answer);
  return OPERATIONS[expression.op](Number(left), Number(right));
}

export function lookupsIn(expression: Expression): Lookup[] {
  if (expression.op === 'value') return [];
  if (expression.op === 'not') return lookupsIn(expression.operand);
  return 'left' in expression
    ? [...lookupsIn(expression.left), ...lookupsIn(expression.right)]
    : [expression];
}

export function formatExpression(expression: Expression): string {
  const part = (inner: Expression): string =>
    'left' in inner ? `(${formatExpression(inner)})` : formatExpression(inner);
  if (expression.op === 'value') return String(expression.value);
  if (expression.op === 'variable') return expression.name;
  if (expression.op === 'players') return 'players()';
  if (expression.op === 'not') return `not ${part(expression.operand)}`;
  if ('left' in expression) return `${part(expression.left)} ${expression.op} ${part(expression.right)}`;
  return `${expression.op}("${expression.name}")`;
}

/** Sums stop here, so that a runaway counter stays a whole number that a save can hold. */
export const LARGEST_NUMBER = Number.MAX_SAFE_INTEGER;

function held(value: number): number {
  return Math.min(Math.max(value, -LARGEST_NUMBER), LARGEST_NUMBER) + 0;
}

const OPERATIONS: Record<Operator, (left: number, right: number) => Value> = {
  '+': (left, right) => held(left + right),
  '-': (left, right) => held(left - right),
  '*': (left, right) => held(left * right),
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
  and: (left, right) => Boolean(left && right),
  or: (left, right) => Boolean(left || right),
};
