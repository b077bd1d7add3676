import type { Track } from '../system.ts';

export const KID_POINTS = 'kid-points';
export const DAMAGE = 'damage';
export const LUCK_USED = 'luck-used';
export const SIGHTINGS = 'sightings';
export const FAILED_DISTRACTIONS = 'failed-distractions';

export const TRACKS: readonly Track[] = [
  { id: KID_POINTS, name: 'Kid Points', scope: 'pool', option: KID_POINTS, steers: false },
  { id: DAMAGE, name: 'Damage', scope: 'character', steers: true },
  { id: LUCK_USED, name: 'Lucky used', scope: 'hidden', steers: false },
  { id: SIGHTINGS, name: 'Sightings', scope: 'hidden', steers: true },
  { id: FAILED_DISTRACTIONS, name: 'Failed distractions', scope: 'hidden', steers: true },
];
