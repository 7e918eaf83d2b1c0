import type { Metric } from '../../metrics/metric';
import type { Plan } from '../../comparison/plan';
import type { PlannedEngine } from '../../model/study';
import { formatCount, formatList, formatPercent, formatQuantity } from '../../utils/format';
import type { Inference, ConfidenceInterval, PairedTest } from './jackknife';
import type { SamplingBasis } from './independent-units';
import { getEngineLabel } from '../../model/labels';

/** Formats `fraction` as percentage points, with enough decimals that `smallest` does not round to zero. */
export function formatPercentagePoints(fraction: number, smallest: number = fraction): string {
  const decimals = smallest === 0 ? 1 : Math.min(3, Math.max(1, Math.ceil(-Math.log10(Math.abs(smallest) * 200))));
  return (fraction * 100)
    .toFixed(decimals)
    .replace(/^-(?=[0.]*$)/, '')
    .replace('-', '−');
}

/** "13.1% to 16.5%". */
export function formatInterval({ low, high }: ConfidenceInterval): string {
  return `${formatPercent(low)} to ${formatPercent(high)}`;
}

/** "13.1–16.5", to follow a percentage. */
export function formatCompactInterval({ low, high }: ConfidenceInterval): string {
  return `${formatPercent(low)}–${formatPercent(high)}`.replaceAll('%', '');
}

/** The metric's name within a sentence. */
export function formatInlineMetricName({ name }: Metric): string {
  return /^\p{Lu}\p{Ll}/u.test(name) ? name[0]!.toLowerCase() + name.slice(1) : name;
}

export function getShortlist({ ranking, pairs }: Inference): number[] {
  return ranking.filter(
    (engine) => !pairs.some(({ better, worse, distinct }) => distinct && better === ranking[0] && worse === engine),
  );
}

/** "wins on 24 of 28 recordings and loses on 3". */
export function describeWins(
  { wins, losses, ties }: Pick<PairedTest, 'wins' | 'losses' | 'ties'>,
  { unit }: SamplingBasis,
): string {
  return `wins on ${formatCount(wins)} of ${formatQuantity(wins + losses + ties, unit)} and loses on ${losses === 0 ? 'none' : formatCount(losses)}`;
}

function describeAdvantage(
  pair: PairedTest,
  better: string,
  worse: string,
  metric: Metric,
  basis: SamplingBasis,
): string[] {
  const { difference, interval } = pair;
  const [points, low, high] = [difference, interval.low, interval.high].map((value) =>
    formatPercentagePoints(value, interval.low),
  );
  const { units } = metric;
  const advantage =
    units?.numerator === 'errors'
      ? `makes ${points} fewer errors per 100 ${units.denominator}`
      : `is ${points} points better on ${formatInlineMetricName(metric)}`;
  // If only the sign test separates the pair, the interval includes zero and the wins are the evidence.
  return interval.low > 0
    ? [`${better} ${advantage} than ${worse} (${low} to ${high}).`, `It ${describeWins(pair, basis)}.`]
    : [
        `${better} is ahead of ${worse}: it ${describeWins(pair, basis)}.`,
        `Overall it ${advantage} (${low} to ${high}).`,
      ];
}

/** The end of the headline, which names the transcripts that the figures lack. */
function describeMissingTranscripts({ coverage: { missing, sparseEngines }, settings }: Plan): string {
  const counts = missing.map(({ engine, recordings }) => `${formatCount(recordings.length)} of ${engine}`);
  const outcome = settings.missing === 'leaveOut' ? 'left out for every engine' : 'counted as deleted';
  const sparseNames = sparseEngines.map(({ engine }) => engine);
  return (
    (missing.length > 0 ? ` Missing transcripts, ${outcome}: ${formatList(counts, 4)}.` : '') +
    (sparseNames.length > 0 ? ` Set aside for too few transcripts: ${formatList(sparseNames, 4)}.` : '')
  );
}

function describeInference(
  inference: Inference,
  basis: SamplingBasis,
  metric: Metric,
  engines: readonly PlannedEngine[],
): string[] {
  const { estimates, ranking, pairs } = inference;
  const getEngineName = (engine: number): string => engines[engine]!.name;
  const [bestEngine] = ranking;
  if (bestEngine === undefined) return [`There is no ${formatInlineMetricName(metric)} to compare.`];
  const { value, interval } = estimates[bestEngine]!;
  const caveat = basis.caveat === null ? [] : [basis.caveat];

  if (ranking.length === 1) {
    const valueText = `The ${formatInlineMetricName(metric)} of ${getEngineName(bestEngine)} is ${formatPercent(value)}`;
    return interval
      ? [`${valueText} (95% interval ${formatInterval(interval)}).`, ...caveat]
      : [`${valueText}.`, 'There is too little text to say how sure that is.'];
  }
  const bestEnginePairs = pairs.filter(({ better }) => better === bestEngine);
  if (bestEnginePairs.length === 0)
    return [
      'There is too little text to tell the engines apart.',
      `The ${formatInlineMetricName(metric)} runs from ${formatPercent(value)} (${getEngineName(bestEngine)}) to ${formatPercent(estimates[ranking.at(-1)!]!.value)} (${getEngineName(ranking.at(-1)!)}), which could be chance.`,
      'A comparison needs at least five recordings or sentences that the metric can score.',
    ];

  const significantPairs = bestEnginePairs.filter(({ distinct }) => distinct);
  const tiedEngines = getShortlist(inference).slice(1);
  const advantage = significantPairs
    .slice(0, 1)
    .flatMap((pair) => describeAdvantage(pair, getEngineName(bestEngine), getEngineName(pair.worse), metric, basis));
  // The wins are given against the runner-up, and against each engine whose wins contradict the pooled figure.
  const tiedWins = bestEnginePairs
    .filter(({ distinct, reversed }, index) => reversed || (index === 0 && !distinct))
    .slice(0, 3)
    .map((pair) => {
      const [leader, other] = [getEngineName(bestEngine), getEngineName(pair.worse)];
      return pair.reversed
        ? `${other} is usually better than ${leader}: it ${describeWins({ wins: pair.losses, losses: pair.wins, ties: pair.ties }, basis)}, but by enough to be behind overall.`
        : `Against ${other}, ${leader} ${describeWins(pair, basis)}.`;
    });
  const sentences =
    tiedEngines.length === 0
      ? [...advantage, ...(ranking.length > 2 ? ['It is clearly ahead of every other engine too.'] : []), ...tiedWins]
      : [
          bestEnginePairs.some(({ distinct, reversed }) => reversed && !distinct)
            ? `No engine is clearly best on ${basis.subject}: the shortlist is ${formatList([bestEngine, ...tiedEngines].map(getEngineName), 7)}.`
            : tiedEngines.length === 1
              ? `${getEngineName(bestEngine)} and ${getEngineName(tiedEngines[0]!)} cannot be told apart on ${basis.subject}.`
              : `No engine is clearly best: ${formatList(tiedEngines.map(getEngineName), 6)} cannot be told apart from ${getEngineName(bestEngine)} on ${basis.subject}.`,
          ...tiedWins,
          ...advantage,
        ];
  const ties = pairs
    .filter(
      ({ better, worse, distinct, reversed }) =>
        !distinct &&
        !reversed &&
        better !== bestEngine &&
        !tiedEngines.includes(worse) &&
        ranking.indexOf(worse) === ranking.indexOf(better) + 1,
    )
    .map(({ better, worse }) => `${getEngineName(better)} and ${getEngineName(worse)}`);
  if (ties.length > 0) {
    const otherTies = ties.slice(1, 3).map((tie) => `, nor can ${tie}`);
    sentences.push(
      `${ties[0]} cannot be told apart${tiedEngines.length === 0 ? ` on ${basis.subject}` : ''}${otherTies.join('')}.`,
    );
  }
  return [...sentences, ...caveat];
}

/** The result in a few sentences. The first element is the headline, which can stand alone. */
export function describeVerdict(inference: Inference, basis: SamplingBasis, metric: Metric, plan: Plan): string[] {
  const [headline, ...sentences] = describeInference(inference, basis, metric, plan.engines);
  return [headline + describeMissingTranscripts(plan), ...sentences];
}

/** The verdict in one line, which names at most two engines. */
export function describeHeadline(inference: Inference, basis: SamplingBasis, metric: Metric, plan: Plan): string {
  const [leader, ...tiedEngines] = getShortlist(inference);
  if (leader === undefined || !inference.pairs.some(({ better }) => better === leader))
    return describeVerdict(inference, basis, metric, plan)[0]!;
  const getLabel = (engine: number): string => getEngineLabel(plan.engines[engine]!);
  const value = `${formatPercent(inference.estimates[leader]!.value)} ${metric.shortName}`;
  const rivals = tiedEngines.length === 1 ? `${getLabel(tiedEngines[0]!)} is` : `${tiedEngines.length} others are`;
  const headline =
    tiedEngines.length === 0
      ? `${getLabel(leader)} is clearly best, at ${value}.`
      : `No clear winner: ${getLabel(leader)} leads at ${value}, but ${rivals} too close to call.`;
  return headline + describeMissingTranscripts(plan);
}

export function formatPValue(p: number): string {
  return p < 0.001 ? '< 0.001' : p.toFixed(3);
}
