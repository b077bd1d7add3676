import { simulationReport } from '../analysis/report/simulation-report.ts';
import { simulate } from '../analysis/simulate.ts';
import { createAdventure } from '../machine/machine.ts';
import { openModule } from './open-module.ts';
import { printJson, writeResult } from './output.ts';
import { withProgress } from './progress.ts';

interface SimulateOptions {
  runs: number;
  seed: number;
  party?: string[];
  spend?: boolean;
  json?: boolean;
}

export function simulateGames(written: string, options: SimulateOptions): void {
  const { runs, seed, spend: spends = false } = options;
  const { module, party } = openModule(written, options.party);
  const adventure = createAdventure(module);
  const simulation = withProgress(runs, (onProgress) =>
    simulate(adventure, { party, runs, seed, spends, onProgress }),
  );
  if (options.json) printJson(simulation);
  else writeResult(simulationReport(module, simulation, party, spends));
}
