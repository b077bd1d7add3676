import { writeFileSync } from 'node:fs';
import { reasonOf } from '../module/load.ts';
import { FileError } from './failure.ts';

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Writes a result to `file`, or else to standard output. */
export function writeResult(text: string, file?: string): void {
  const whole = text.endsWith('\n') ? text : `${text}\n`;
  if (file === undefined) {
    process.stdout.write(whole);
    return;
  }
  try {
    writeFileSync(file, whole);
  } catch (error) {
    throw new FileError(`cannot write ${file}: ${reasonOf(error)}`);
  }
}
