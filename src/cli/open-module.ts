import { loadModule } from '../module/load.ts';
import type { Module } from '../module/module.ts';
import { resolveParty } from '../module/party.ts';
import { moduleFile } from './bundled.ts';

/** The module and the party that a command line names. */
export function openModule(written: string, party?: string[]): { module: Module; party: string[] } {
  const module = loadModule(moduleFile(written));
  return { module, party: resolveParty(module, party) };
}
