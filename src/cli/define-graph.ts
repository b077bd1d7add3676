import type { Command } from 'commander';

export function defineGraph(_program: Command): void {}
