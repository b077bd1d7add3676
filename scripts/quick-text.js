// The bundle's stand-ins for string-width and Intl.Segmenter. Loading Unicode's tables takes a quarter of the
// program's start, so it waits for the first text that is not all one-column characters.
import { stripVTControlCharacters } from 'node:util';

// Latin letters, punctuation, arrows, box drawing and the screen's own marks.
const NARROW = /^[\n\x20-\x7e\xa0-\xac\xae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u2193\u2500-\u259f◆✓✗]*$/;

export default function stringWidth(text, options) {
  const visible = text.includes('\x1b') ? stripVTControlCharacters(text) : text;
  if (NARROW.test(visible)) return visible.replaceAll('\n', '').length;
  return require('./string-width.cjs').default(text, options);
}

class QuickSegmenter {
  #full;

  segment(text) {
    if (NARROW.test(text.replaceAll('\x1b', ''))) {
      const segments = Array.from(text, (segment, index) => ({ segment, index }));
      return Object.assign(segments, { containing: (index) => segments[index] });
    }
    this.#full ??= new globalThis.Intl.Segmenter();
    return this.#full.segment(text);
  }
}

export { QuickSegmenter as 'Intl.Segmenter' };
