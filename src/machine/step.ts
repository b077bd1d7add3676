import { type AnyActorScope, createEmptyActor } from 'xstate';
import { resolveParty } from '../module/party.ts';
import type { MachineEvent } from './events.ts';
import type { Adventure, GameSnapshot } from './machine.ts';

const nothing = (): void => {};
const self = createEmptyActor();

// XState's own `transition` starts a new actor at each call. These machines only assign, so one idle scope serves.
const scope: AnyActorScope = {
  self,
  system: self.system,
  id: '',
  sessionId: '',
  logger: nothing,
  defer: nothing,
  emit: nothing,
  stopChild: nothing,
  actionExecutor: nothing,
};

/** Throws a `PartyError` for a party that cannot play. */
export function firstSnapshot({ module, machine }: Adventure, party?: readonly string[]): GameSnapshot {
  return machine.getInitialSnapshot(scope, { party: resolveParty(module, party) });
}

/** The machine's pure step. An event that does not fit gives the same snapshot back. */
export function step({ machine }: Adventure, snapshot: GameSnapshot, event: MachineEvent): GameSnapshot {
  return machine.transition(snapshot, event, scope);
}
