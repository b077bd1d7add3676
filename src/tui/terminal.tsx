import { Writable } from 'node:stream';
import { render } from 'ink';
import { App } from './app.tsx';
import { Screen } from './screen.ts';

// The alternate screen, with no cursor and no wrapping at the edge; and the way back.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
// A terminal that knows these shows what comes between them all at once.
const HOLD = '\x1b[?2026h';
const SHOW = '\x1b[?2026l';

/** Takes over the terminal until the GM quits, and leaves it as it was. `start` opens the first view. */
export async function runScreen(start: (screen: Screen) => void): Promise<void> {
  const { stdin, stdout } = process;
  const screen = new Screen(
    () => ({ width: stdout.columns || 80, height: stdout.rows || 24 }),
    () => ink.unmount(),
  );
  start(screen);
  screen.redraw();

  const canvas = painter(stdout);
  const leave = (): void => {
    // Ink draws once more as the process exits, which must not land on the shell's screen.
    canvas.destroy();
    stdin.setRawMode(false);
    stdout.write(LEAVE);
  };
  // Ink does this only after its first frame, and keys typed until then would be echoed over it.
  stdin.setRawMode(true);
  stdout.write(ENTER);
  process.once('exit', leave);
  stdout.on('resize', screen.redraw);
  // In `debug`, Ink hands over each whole frame. Its own redrawing would wipe the scrollback when the
  // window shrinks, and would draw nothing at all where CI is set.
  const ink = render(<App screen={screen} hasColor={!process.env.NO_COLOR} />, {
    stdout: canvas,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
  });
  try {
    await ink.waitUntilExit();
  } finally {
    stdout.off('resize', screen.redraw);
    process.off('exit', leave);
    leave();
  }
}

/** A stream that paints each frame written to it over the one before. */
function painter(terminal: NodeJS.WriteStream): NodeJS.WriteStream {
  const stream = new Writable({
    decodeStrings: false,
    write(frame: string | Buffer, _encoding, done): void {
      const rows = String(frame)
        .split('\n')
        .map((row, index) => `\x1b[${index + 1}H\x1b[2K${row}`);
      const beneath = rows.length < terminal.rows ? `\x1b[${rows.length + 1}H\x1b[J` : '';
      if (String(frame).trim()) terminal.write(HOLD + rows.join('') + beneath + SHOW);
      done();
    },
  });
  return Object.defineProperty(stream, 'columns', { get: () => terminal.columns }) as NodeJS.WriteStream;
}
