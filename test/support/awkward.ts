/** Text that means something to HTML, SVG, DOT or Mermaid. */
export const AWKWARD = `"<b>']; --> \\N &lt;`;
export const SCRIPT = '</script><script>alert(1)</script><!-- %%{init}%% `x` \\';

/** A module with that text in every place that is drawn. */
export const AWKWARD_MODULE = JSON.stringify({
  format: 1,
  title: AWKWARD,
  start: AWKWARD,
  clues: { [AWKWARD]: { name: AWKWARD } },
  scenes: {
    [AWKWARD]: {
      title: AWKWARD,
      act: AWKWARD,
      read: SCRIPT,
      give: AWKWARD,
      choices: [{ do: AWKWARD, needs: AWKWARD, goto: 'constructor' }],
    },
    constructor: { title: SCRIPT, ending: 'good' },
  },
});
