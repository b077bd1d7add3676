import { importTwee } from '../convert/import-twee.ts';
import { readText } from '../module/load.ts';
import { printable } from '../module/printable.ts';
import { parseModule } from '../module/read-module.ts';
import { refuseToOverwrite, writeResult } from './output.ts';

export function importStory(file: string, { output }: { output?: string }): void {
  const source = readText(file);
  refuseToOverwrite(file, output);
  const warnings: { line: number; message: string }[] = [];
  const yaml = importTwee(source, file, (line, message) => warnings.push({ line, message }));
  // A story within the limits can still make a module that is past them.
  parseModule(yaml, `${file} (as a module)`);
  for (const { line, message } of warnings.sort((a, b) => a.line - b.line)) {
    console.error(printable(`${file}:${line}: warning: ${message}`));
  }
  writeResult(yaml, output);
}
