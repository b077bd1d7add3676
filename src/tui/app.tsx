import { Box, type Key as InkKey, Text, type TextProps, useInput } from 'ink';
import { type ReactElement, useSyncExternalStore } from 'react';
import type { Line, Tone } from './line.ts';
import type { Screen } from './screen.ts';
import type { Key } from './view.ts';

const LOOKS: Record<Tone, TextProps> = {
  plain: {},
  strong: { bold: true },
  faint: { dimColor: true },
  read: { color: 'cyan' },
  secret: { color: 'magenta', bold: true },
  clue: { color: 'yellow' },
  good: { color: 'green', bold: true },
  bad: { color: 'red', bold: true },
  focus: { color: 'cyan', bold: true },
  key: { color: 'cyan', bold: true },
  alarm: { color: 'red', bold: true },
};

const NAMED_KEYS: Partial<Record<keyof InkKey, Key>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'pageup',
  pageDown: 'pagedown',
  return: 'enter',
  escape: 'escape',
  backspace: 'backspace',
  // Most terminals send this for the Backspace key.
  delete: 'backspace',
};

const CONTROL_KEYS = new Map([
  ['\r', 'enter'],
  ['\n', 'enter'],
  ['\b', 'backspace'],
  ['\x7f', 'backspace'],
]);

export function App({ screen, hasColor }: { screen: Screen; hasColor: boolean }): ReactElement {
  const lines = useSyncExternalStore(screen.subscribe, screen.lines);
  useInput((input, key) => {
    if ((key.ctrl && input === 'c') || input.includes('\x03')) screen.quit();
    else for (const pressed of keysIn(input, key)) screen.press(pressed);
  });
  return (
    <Box flexDirection="column">
      {lines.map((line, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is its place on the screen
        <Row key={row} line={line} hasColor={hasColor} />
      ))}
    </Box>
  );
}

function Row({ line, hasColor }: { line: Line; hasColor: boolean }): ReactElement {
  return (
    <Text wrap="truncate">
      {line.map(({ text, tone }, column) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a span is its place in the row
        <Text key={column} {...LOOKS[tone]} color={hasColor ? LOOKS[tone].color : undefined}>
          {text}
        </Text>
      ))}
    </Text>
  );
}

/** Fast typing, or a paste, arrives as one string. */
function keysIn(input: string, key: InkKey): Key[] {
  const named = Object.entries(NAMED_KEYS).find(([name]) => key[name as keyof InkKey]);
  if (named) return [named[1]];
  if (key.ctrl || key.meta) return [];
  return [...input.replaceAll('\r\n', '\r')].flatMap(
    (typed) => CONTROL_KEYS.get(typed) ?? (/\p{Cc}/u.test(typed) ? [] : typed),
  );
}
