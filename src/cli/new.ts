import { PLOT_QUESTIONS, type Plot, starterModule } from '../convert/starter.ts';
import { type Asker, askChoice, askText, interview, Refusal } from '../plain/ask.ts';
import { systems } from '../rules/registry.ts';
import { newFileFault, refuseUnlessNew, writeResult } from './output.ts';

// The program is built into a folder beside this one.
const SCHEMA = new URL('../schema/module.schema.json', import.meta.url).href;

export async function newModule(given: string | undefined): Promise<void> {
  if (given !== undefined) refuseUnlessNew(given);
  const { file, text } = await interview(async (asker) => {
    asker.say("Enter takes the answer in brackets, 'undo' goes back a question, and 'quit' stops.");
    const menu = systems.map((system) => ({ name: system.id, about: system.name, system }));
    const { system } = await askChoice(asker, 'Which rules?', menu, menu[0]);
    const plot = await askPlot(asker);
    return { file: given ?? (await askFile(asker, plot.title)), text: starterModule(system, plot, SCHEMA) };
  });
  // The questions may have taken a while.
  refuseUnlessNew(file);
  writeResult(text, file);
  const word = /^[\w./][\w./-]*$/.test(file) ? file : 'FILE';
  console.error(
    `Wrote ${file}. Open it in a text editor, or try it:\n  gmscreen play ${word}\n  gmscreen check ${word}`,
  );
}

async function askPlot(asker: Asker): Promise<Plot> {
  const answers = [['title', await askText(asker, 'What is the adventure called?', 'The Missing Trophy')]];
  for (const [key, [question, usual]] of Object.entries(PLOT_QUESTIONS)) {
    answers.push([key, await askText(asker, question, usual)]);
  }
  return Object.fromEntries(answers);
}

function askFile({ ask }: Asker, title: string): Promise<string> {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['adventure'];
  const usual = `${words.slice(0, 8).join('-')}.yaml`;
  return ask(`Which file should it go in? [${usual}]`, (line) => {
    const fault = newFileFault(line || usual);
    if (fault) throw new Refusal(fault);
    return line || usual;
  });
}
