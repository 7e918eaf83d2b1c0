const MIN_TEXT_LENGTH = 200;
const PROBE_COUNT = 24;

/** The search radius around a phrase's expected offset in the hypothesis: characters, plus a fraction of its length. */
const SEARCH_RADIUS = 1500;
const SEARCH_RADIUS_RATIO = 0.04;

/** Two words, or four characters of a script without spaces. */
const PHRASE_PATTERN = /[\u0e00-\u0eff\u3040-\u9fff]{4}|(?<= )[\p{L}\p{M}]{3,} [\p{L}\p{M}]{4,}/u;

/**
 * Whether the texts seem to be of different recordings: few phrases of `reference` occur near their expected offset in
 * `hypothesis`.
 */
export function areTextsMismatched(reference: string, hypothesis: string): boolean {
  if (Math.min(reference.length, hypothesis.length) < MIN_TEXT_LENGTH) return false;
  const radius = SEARCH_RADIUS + SEARCH_RADIUS_RATIO * hypothesis.length;
  const step = Math.max(30, reference.length / PROBE_COUNT);
  let probeCount = 0;
  let matchCount = 0;
  for (let start = 0; start < reference.length; start += step) {
    const phrase = PHRASE_PATTERN.exec(reference.slice(start, start + 100))?.[0].toLowerCase();
    if (!phrase) continue;
    const expectedOffset = (start / reference.length) * hypothesis.length;
    const searchWindow = hypothesis.slice(Math.max(0, expectedOffset - radius), expectedOffset + radius);
    probeCount++;
    if (searchWindow.toLowerCase().includes(phrase) && ++matchCount > PROBE_COUNT / 6) return false;
  }
  return probeCount >= 5 && matchCount <= probeCount / 8;
}
