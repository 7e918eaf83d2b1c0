import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { getBaseLanguage } from '../../languages/registry';
import { CANDIDATE_KINDS } from './candidates';
import type { KeywordGroup } from './term-list';
import { countCandidatesJob, selectRareTermsJob } from './jobs';

const MAX_TERMS_PER_GROUP = 300;

/** The references' names, acronyms and numbers, the most frequent first, and their rare terms. */
export async function suggestKeywords(runner: Runner, plan: Plan): Promise<KeywordGroup[]> {
  const batches = await runner.analyze(countCandidatesJob, plan, null);
  const rareTerms = await runner.run(selectRareTermsJob, {
    batches: batches.map(({ result }) => result.longWords),
    isEnglish: getBaseLanguage(plan.language.tag) === 'en',
  });
  const groups = CANDIDATE_KINDS.map((name): KeywordGroup => {
    const counts = new Map<string, number>();
    for (const { result } of batches)
      result[name].forEach((count, term) => counts.set(term, (counts.get(term) ?? 0) + count));
    const terms = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_TERMS_PER_GROUP)
      .map(([term]) => term);
    return { name, terms, event: false };
  });
  return [...groups, { name: 'Rare terms', terms: rareTerms.slice(0, MAX_TERMS_PER_GROUP), event: false }].filter(
    ({ terms }) => terms.length > 0,
  );
}
