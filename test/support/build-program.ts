import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';

/** Each run tests a fresh build of its own, so that none sees a stale or half-written one. */
export default function setup() {
  const folder = `dist-test-${process.pid}`;
  execFileSync(process.execPath, ['scripts/build.js', folder], { stdio: 'inherit' });
  process.env.GMSCREEN_PROGRAM = resolve(folder, 'gmscreen.js');
  return () => rmSync(folder, { recursive: true });
}
