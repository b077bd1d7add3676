import { readFileSync } from 'node:fs';

/** A script or style sheet from `client`, as the build bundles it beside the program. */
export function readAsset(name: string): string {
  return readFileSync(new URL(`pages/${name}`, import.meta.url), 'utf8');
}
