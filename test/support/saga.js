/** A generated module of `size` scenes in acts of 15, with hubs, rolls, clues, gates and two endings. */
export function saga(size) {
  const places = ['Harbour', 'Market', 'Lighthouse', 'Cellar', 'Bridge', 'Orchard', 'Mill'];
  const last = size - 3;
  const ahead = (index, by) => (index + by > last ? 'won' : `s${index + by}`);
  const clues = {};
  const scenes = {};
  for (let index = 0; index <= last; index++) {
    const act = Math.floor(index / 15) + 1;
    const clue = `c${act}`;
    clues[clue] = { name: `Seal ${act}`, text: `A wax seal with the number ${act}.` };
    const roll = { dice: '2d6', target: 6 + (index % 4) };
    const extras = {
      1: { do: 'Search', roll, success: { give: clue } },
      3: { do: 'Climb the wall', roll, success: ahead(index, 3), failure: ahead(index, 2) },
      7: { do: 'Show the seal', needs: clue, goto: ahead(index, 4) },
      9: { do: 'Turn back', goto: `s${index - 2}` },
      12: { do: 'Jump the gap', roll, success: ahead(index, 2), failure: 'lost' },
    };
    scenes[`s${index}`] = {
      act: `Chapter ${act}`,
      title: `${places[index % places.length]} ${index + 1}`,
      read: `You arrive at stop ${index + 1}.`,
      choices: [{ do: 'Go on', goto: ahead(index, 1) }, extras[index % 15] ?? []].flat(),
    };
  }
  scenes.won = { title: 'Home at last', ending: 'good' };
  scenes.lost = { title: 'Swept away', ending: 'bad' };
  return JSON.stringify({ format: 1, title: 'The Long Road', start: 's0', clues, scenes }, null, 1);
}
