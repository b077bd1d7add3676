import type { Command } from 'commander';

export function defineAnalysis(_program: Command): void {}
