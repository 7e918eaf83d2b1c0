import type { Settings } from '../../model/settings';

const TERM_HEADING = /^(?:key[ _-]?)?(?:term|word|phrase)s?$/i;
const GROUP_HEADING =
  /^(?:(?:entity|keyword|term)[ _-]?)?(?:groups?|category|categories|types?|class|kind|label|tag|topic)$/i;
const EVENT_HEADING = /^events?$/i;

export const tidy = (cell: string | undefined): string => (cell ?? '').replace(/\s+/g, ' ').trim();

export function isTermHeading(cell: string): boolean {
  return TERM_HEADING.test(tidy(cell));
}

export function isGroupHeading(cell: string): boolean {
  return GROUP_HEADING.test(tidy(cell)) || EVENT_HEADING.test(tidy(cell));
}

/** Returns a group for each row after the first, which is the header. */
export function parseTermTable([header = [], ...rows]: string[][]): Settings['keywordGroups'] {
  const findColumn = (heading: RegExp): number => header.findIndex((cell) => heading.test(tidy(cell)));
  const [term, group, event] = [findColumn(TERM_HEADING), findColumn(GROUP_HEADING), findColumn(EVENT_HEADING)];
  return rows.map((row) => ({
    name: tidy(row[event]) || tidy(row[group]),
    terms: [tidy(row[term])].filter(Boolean),
    event: tidy(row[event]) !== '',
  }));
}
