import { type Checked, check } from '../analysis/check.ts';
import { checkReport } from '../analysis/report/check-report.ts';
import { createAdventure } from '../machine/machine.ts';
import { ModuleError } from '../module/problem.ts';
import { openModule } from './open-module.ts';
import { printJson, writeResult } from './output.ts';

interface CheckOptions {
  party?: string[];
  strict?: boolean;
  json?: boolean;
}

export function checkModule(written: string, options: CheckOptions): void {
  const checked = checkFile(written, options.party);
  if (options.json) printJson(checked);
  else writeResult(checkReport(checked));
  if (checked.problems.some(({ severity }) => options.strict || severity === 'error')) process.exitCode = 1;
}

function checkFile(written: string, writtenParty?: string[]): Checked {
  try {
    const { module, party } = openModule(written, writtenParty);
    return check(createAdventure(module), party);
  } catch (error) {
    if (!(error instanceof ModuleError)) throw error;
    return { complete: false, problems: [...error.problems] };
  }
}
