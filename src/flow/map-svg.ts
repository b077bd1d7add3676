import type { Adventure } from '../machine/machine.ts';
import { condense } from './condense.ts';
import { flowOf } from './flow-of.ts';
import { foldActs, isLarge } from './fold.ts';
import { renderSvg } from './render-svg.ts';

/** An adventure's map as an `<svg>` element, with its acts folded if it is large. */
export function mapSvg(adventure: Adventure): Promise<string> {
  const flow = condense(flowOf(adventure));
  return renderSvg(isLarge(flow) ? foldActs(flow) : flow);
}
