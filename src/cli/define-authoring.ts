import type { Command } from 'commander';

export function defineAuthoring(_program: Command): void {}
