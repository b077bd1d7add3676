import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { ModuleDefinition } from './definition.ts';
import { LIMITS } from './limits.ts';
import type { Module } from './module.ts';
import { ModuleError, problem } from './problem.ts';
import { parseModule } from './read-module.ts';

/** Loads a module from a file, or from an object of the same shape. Throws a `ModuleError` with all its faults. */
export function loadModule(from: string | ModuleDefinition): Module {
  return typeof from === 'string'
    ? parseModule(readText(from), from)
    : parseModule(JSON.stringify(from, null, 2));
}

/** Reads a UTF-8 file that a user wrote. Throws a `ModuleError` that says why it cannot. */
export function readText(file: string): string {
  const refuse = (message: string): ModuleError =>
    new ModuleError([problem('invalid', message, file, { line: 1, column: 1 })]);
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw refuse('this is not a file');
    if (stats.size > LIMITS.bytes) throw refuse(`the file is over ${LIMITS.bytes / 2 ** 20} MB; split it`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    if (error instanceof ModuleError) throw error;
    throw refuse(
      error instanceof TypeError
        ? 'the file is not UTF-8 text; save it as UTF-8'
        : `cannot read it: ${reasonOf(error)}`,
    );
  }
}

/** A file system's complaint in words: "no space left on device". */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
