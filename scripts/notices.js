import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each package that these bundled files come from. */
export function noticesFor(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    const { name, version, license = 'see below' } = JSON.parse(read('package.json'));
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n').trim();
  });
  return `This program includes the packages below.\n\n${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
