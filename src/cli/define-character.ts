import type { Command } from 'commander';

export function defineCharacter(_program: Command): void {}
