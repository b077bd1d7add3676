import { BLANK, clip, type Line, padTo, span, widthOf, wrap } from './line.ts';
import type { KeyHint, Size, Surround, View } from './view.ts';

const SMALLEST: Size = { width: 40, height: 12 };
/** Longer lines are hard to read aloud from. */
const WIDEST_BODY = 100;
const SIDE_WIDTH = 30;
const SIDE_FROM = 110;

/** The whole screen: a header, the view's body, any message, and the keys, which are always in view. */
export function layOut(
  view: View,
  size: Size,
  surround?: Surround,
  message?: { text: string; isError: boolean },
): Line[] {
  if (size.width < SMALLEST.width || size.height < SMALLEST.height) {
    return wrap('Make this window larger: 60×20 or more. Nothing is lost.', size.width);
  }
  const width = size.width - 2;
  const hasSide = surround !== undefined && size.width >= SIDE_FROM;
  const bodyWidth = Math.min(WIDEST_BODY, hasSide ? width - SIDE_WIDTH - 3 : width);
  const warnings = (surround?.warnings ?? []).flatMap((warning) =>
    wrap(`! ${warning}`, width, 'alarm').slice(0, 3),
  );
  const notice = message
    ? wrap(message.text, width, message.isError ? 'alarm' : 'strong').slice(0, 5)
    : [BLANK];
  const keyRows = size.width < 80 ? 3 : 2;
  const height = Math.max(3, size.height - 1 - warnings.length - notice.length - keyRows);

  const frame = view.draw({ width: bodyWidth, height });
  const side = hasSide ? surround.side(SIDE_WIDTH) : [];
  const body = Array.from({ length: height }, (_, row) => {
    const line = frame.body[row] ?? BLANK;
    return hasSide ? [...padTo(line, bodyWidth), span(' │ ', 'faint'), ...(side[row] ?? BLANK)] : line;
  });
  const grouped = frame.keys.flatMap((hints) => hintRows(hints, width));
  const keys = grouped.length <= keyRows ? grouped : hintRows(frame.keys.flat(), width);
  return [header(frame.title, surround?.status ?? '', width), ...warnings, ...body, ...notice, ...keys]
    .slice(0, size.height)
    .map((line) => [span(' '), ...clip(line, width)]);
}

function header(path: readonly string[], status: string, width: number): Line {
  const right = status ? [span(`  ${status}`, 'clue')] : [];
  const room = width - widthOf(right);
  const line = [
    ...path.slice(0, -1).map((part) => span(`${part} › `, 'faint')),
    span(path.at(-1) ?? '', 'strong'),
  ];
  return widthOf(line) > room && path.length > 1
    ? header(path.slice(1), status, width)
    : [...padTo(line, room), ...right];
}

function hintRows(hints: readonly KeyHint[], width: number): Line[] {
  const rows: Line[] = [];
  for (const [key, does] of hints) {
    const hint = [span(key, 'key'), span(` ${does}`, 'faint')];
    const joined = [...(rows.at(-1) ?? []), span('  '), ...hint];
    if (rows.length > 0 && widthOf(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(hint);
  }
  return rows;
}
