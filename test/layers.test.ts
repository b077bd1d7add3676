import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

test('each folder imports only from rows above its own in the architecture page', () => {
  const table = readFileSync('docs/architecture.md', 'utf8').split('| Folder |')[1].split('\n\n')[0];
  const rows = [...table.matchAll(/^\| (`.*?`) \|/gm)].map(([, names]) => names.match(/\w+/g));
  const rowOf = (folder) => rows.findIndex((row) => row.includes(folder));

  const files = readdirSync('src', { recursive: true }).filter(
    (file) => file.includes(sep) && /\.tsx?$/.test(file),
  );
  const upward = files.flatMap((file) => {
    const [from] = file.split(sep);
    const imports = readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.tsx?)'/g);
    return [...imports]
      .map(([, path]) => join(dirname(file), path).split(sep)[0])
      .filter((to) => to !== from && !(rowOf(to) >= 0 && rowOf(to) < rowOf(from)))
      .map((to) => `${file} imports from ${to}`);
  });
  expect(files.length).toBeGreaterThan(100);
  expect(upward).toEqual([]);
});
