import type { Milestone } from '../module/career.ts';
import { type Asker, askText } from './ask.ts';
import { InputError } from './input-error.ts';

export const LEAVE_HINT = 'If the GM allows what the rules do not, end the answer with !';

/** Splits off the ! with which the GM overrules the rules. */
export function splitLeave(line: string): [answer: string, hasLeave: boolean] {
  return line.endsWith('!') ? [line.slice(0, -1).trim(), true] : [line, false];
}

export function obey(faults: readonly string[], hasLeave: boolean): void {
  if (faults.length > 0 && !hasLeave) throw new InputError([...faults, LEAVE_HINT].join('\n'));
}

/** Lists the rules that a sheet breaks, if any, and gives the line of history with which the GM allows them. */
export async function askLeave(asker: Asker, faults: readonly string[]): Promise<Milestone[]> {
  if (faults.length === 0) return [];
  asker.say(`\nThis breaks the rules:\n${faults.map((fault) => `  ${fault}`).join('\n')}`);
  const allowed = await askText(asker, 'If the GM allows it, say why. An empty line leaves it illegal:', '');
  return allowed ? [{ allowed }] : [];
}
