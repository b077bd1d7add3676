import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saga } from '../support/saga.js';
import { PANTRY, SCRATCH, timeNode, timeProgram } from './measure.js';

const GRAPHVIZ_ALONE = `
  import { readFileSync } from 'node:fs';
  import { instance } from '@viz-js/viz';
  (await instance()).renderString(readFileSync(0, 'utf8'), { format: 'svg' });`;

export default async function flow() {
  const check = timeProgram(['check', PANTRY], { runs: 9 });
  const map = timeProgram(['graph', 'dragons-eye', '--format', 'svg'], { runs: 9 });
  const [small, large] = [100, 1000].map(timeSaga);
  return [
    {
      work: "The Dragon's Eye as SVG",
      measured: `${ms(map)}, against ${ms(check)} to check the pantry`,
      ratio: map.ms / check.ms,
      limit: 3,
    },
    {
      work: 'SVG growth from 100 to 1,000 scenes, unfolded',
      measured: `${ms(small.whole)} to ${ms(large.whole)}, against ${ms(small.alone)} to ${ms(large.alone)} for Graphviz alone`,
      ratio: large.whole.ms / small.whole.ms / (large.alone.ms / small.alone.ms),
      limit: 1,
    },
    {
      work: '1,000 scenes as SVG, folded',
      measured: `${ms(large.folded)}, against ${ms(large.alone)} for Graphviz alone, unfolded`,
      ratio: large.folded.ms / large.alone.ms,
      limit: 1,
    },
  ];
}

function timeSaga(size) {
  const file = join(SCRATCH, `saga-${size}.json`);
  writeFileSync(file, saga(size));
  const dot = timeProgram(['graph', file, '--format', 'dot'], { runs: 1 }).stdout;
  return {
    folded: timeProgram(['graph', file, '--format', 'svg'], { runs: 3 }),
    whole: timeProgram(['graph', file, '--format', 'svg', '--no-fold'], { runs: 3 }),
    alone: timeNode(['--input-type=module', '-e', GRAPHVIZ_ALONE], { runs: 3, input: dot }),
  };
}

function ms(timing) {
  return `${Math.round(timing.ms)} ms`;
}
