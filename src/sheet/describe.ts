import { currencyOf } from '../module/career.ts';
import type { SheetFile } from '../module/read-sheet-file.ts';
import { statName } from '../rules/stats.ts';
import type { FieldValue } from '../rules/system.ts';

/** A character as they are now, in a few lines. */
export function describeSheet({ system, sheet, unspent, history }: SheetFile): string[] {
  const facts = { stats: sheet.stats, ...sheet.details, abilities: sheet.abilities };
  const lines = Object.entries<FieldValue | undefined>(facts).flatMap(([key, value = '']) => {
    const text = describeValue(value);
    return text ? `${statName(key)}: ${text}` : [];
  });
  const earned = history.reduce((sum, line) => sum + ('earned' in line ? line.earned : 0), 0);
  lines.push(`${statName(currencyOf(system))}: ${unspent} to spend, of ${earned} earned`);
  return [`${sheet.name} (${system.name})`, ...lines.map((line) => `  ${line}`)];
}

function describeValue(value: FieldValue): string {
  if (typeof value === 'boolean') return value ? 'yes' : '';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return value.join(', ');
  return Object.entries(value)
    .map(([name, score]) => `${statName(name)} ${score}`)
    .join(', ');
}
