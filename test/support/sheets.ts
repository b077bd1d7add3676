/** A legal Meddling Kids sheet that has spent all of its stat points. */
export const PAT = `format: 1
system: meddling-kids
id: pat
name: Pat
archetype: Brain # the clever one
stats: { strength: 3, moves: 7, smarts: 8, health: 6 }
abilities: [Sleuth]
`;
