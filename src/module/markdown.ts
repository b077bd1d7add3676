/** Keeps an author's text from being read as Markdown or HTML. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~#$]|&(?=#?\w+;)/g, '\\$&')
    .replace(/^( *)([-+=])/gm, '$1\\$2')
    .replace(/^( *\d+)([.)])/gm, '$1\\$2');
}
