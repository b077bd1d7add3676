import { InvalidArgumentError, Option } from 'commander';

export const MODULE_ARGUMENT = ['<module>', 'a module file, or the name of a bundled adventure'] as const;

export function partyOption(): Option {
  return new Option(
    '--party <ids>',
    "who plays, by id or sheet file, such as clutch,mia.yaml (default: the module's party)",
  ).argParser(commaList);
}

export function seedOption(about: string): Option {
  return new Option('--seed <n>', about).argParser(wholeNumber(0));
}

export function commaList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It should be a whole number, ${least} or more.`);
  };
}

export function examples(...lines: readonly string[]): ['after', string] {
  return ['after', `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`];
}
