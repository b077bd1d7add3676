import * as z from 'zod/mini';
import type { Move } from './move.ts';

const text = z.string();
const whole = z.int();
const texts = z.array(text);

/** Checks the shape of a move. Whether it fits the game is for the machine to say. */
export const moveSchema: z.ZodMiniType<Move> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['choose', 'unlock']), choice: text }),
  z.object({ type: z.enum(['pick', 'join', 'leave']), who: text }),
  z.object({
    type: z.literal('adjust'),
    who: text,
    option: text,
    value: z.union([text, whole, z.boolean(), texts]),
  }),
  z.object({ type: z.literal('second-chance'), who: text, option: text }),
  z.object({
    type: z.literal('dice'),
    who: z.optional(text),
    faces: z.optional(z.array(whole)),
    total: z.optional(whole),
  }),
  z.object({ type: z.enum(['give', 'take', 'share']), clue: text }),
  z.object({ type: z.literal('award'), points: whole }),
  z.object({
    type: z.literal('improvise'),
    spec: z.catchall(
      z.object({ kind: text }),
      z.optional(z.union([text, whole, z.boolean(), texts, z.record(text, whole)])),
    ),
  }),
  z.object({ type: z.literal('rule'), outcome: z.enum(['success', 'failure']) }),
  z.object({ type: z.literal('retarget'), target: z.optional(whole), modifier: z.optional(whole) }),
  z.object({ type: z.literal('track'), track: text, owner: z.optional(text), add: whole }),
  z.object({ type: z.literal('set'), variable: text, value: z.union([whole, z.boolean()]) }),
  z.object({ type: z.literal('jump'), scene: text }),
  z.object({ type: z.literal('note'), text }),
]);
