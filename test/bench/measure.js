import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const PROGRAM = resolve(process.env.GMSCREEN_PROGRAM ?? 'dist/gmscreen.js');
export const PANTRY = resolve('test/fixtures/locked-pantry.yaml');

/** A folder for generated files and saves, removed at exit. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'gmscreen-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

// Extra certificates slow Node's own start, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS: _certificates, ...inherited } = process.env;
export const ENV = { ...inherited, HOME: SCRATCH, XDG_DATA_HOME: SCRATCH };

/** Node flags that make a process write its peak memory to standard error as it exits. */
export const REPORT_PEAK = [
  '--import',
  'data:text/javascript,process.on("exit",()=>console.error("peak "+process.resourceUsage().maxRSS))',
];

export function peakIn(output) {
  return Number(/peak (\d+)/.exec(output)[1]) / 1024;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median time and peak memory of fresh Node processes. `memory: false` leaves out the flag that measures it. */
export function timeNode(args, { runs = 5, input = '', memory = true } = {}) {
  const samples = Array.from({ length: runs }, () => {
    const start = performance.now();
    const options = { env: ENV, input, encoding: 'utf8', maxBuffer: 2 ** 30 };
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [...(memory ? REPORT_PEAK : []), ...args],
      options,
    );
    if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${stderr}`);
    return { ms: performance.now() - start, mb: memory ? peakIn(stderr) : 0, stdout };
  });
  return {
    ms: median(samples.map(({ ms }) => ms)),
    mb: median(samples.map(({ mb }) => mb)),
    stdout: samples[0].stdout,
  };
}

export function timeProgram(args, options) {
  return timeNode([PROGRAM, ...args], options);
}
