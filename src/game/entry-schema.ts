import * as z from 'zod';
import type { Entry, Move } from './move.ts';

const text = z.string();
const whole = z.int();
const texts = z.array(text);

/** Checks the shape of a move from a file. Whether it fits the game is for the machine to say. */
export const moveSchema = z.discriminatedUnion('type', [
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
    who: text.optional(),
    faces: z.array(whole).optional(),
    total: whole.optional(),
  }),
  z.object({ type: z.enum(['give', 'take', 'share']), clue: text }),
  z.object({ type: z.literal('award'), points: whole }),
  z.object({
    type: z.literal('improvise'),
    spec: z
      .object({ kind: text })
      .catchall(z.union([text, whole, z.boolean(), texts, z.record(text, whole)])),
  }),
  z.object({ type: z.literal('rule'), outcome: z.enum(['success', 'failure']) }),
  z.object({ type: z.literal('retarget'), target: whole.optional(), modifier: whole.optional() }),
  z.object({ type: z.literal('track'), track: text, owner: text.optional(), add: whole }),
  z.object({ type: z.literal('set'), variable: text, value: z.union([whole, z.boolean()]) }),
  z.object({ type: z.literal('jump'), scene: text }),
  z.object({ type: z.literal('note'), text }),
]) satisfies z.ZodType<Move>;

export const entrySchema: z.ZodType<Entry> = z.discriminatedUnion('type', [
  ...moveSchema.options,
  z.object({ type: z.enum(['undo', 'redo']) }),
  z.object({ type: z.literal('update'), module: text }),
]);
