import { moduleSchema } from '../module/json-schema.ts';
import { printJson } from './output.ts';

export function printSchema(): void {
  printJson(moduleSchema());
}
