import { getMetricById } from '../../metrics/registry';
import { getMethodLines } from '../method';
import { createNameDeduplicator, toFileStem } from '../file-names';
import { formatTextFile } from '../../utils/plain-text';
import type { ExportContext } from '../export-context';
import { createZipStream, type ZipEntry } from '../zip';
import { assignUtteranceIds } from './utterances';
import { getScoredTextsJob } from '../jobs';
import type { ScoredTexts } from '../scored-texts';

/** What sclite would read as its own syntax, and a percent sign that could be taken for one of these escapes. */
const SCLITE_SYNTAX = /[;\\*{}\0]|(?<![^ ])@(?![^ ])|%(?=[\dA-F]{2})/g;

function escapeScliteText(text: string): string {
  return text.replace(SCLITE_SYNTAX, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}

interface EngineFiles {
  reference: string;
  hypothesis: string;
}

const REFERENCE_FILE = 'reference.trn';

async function createReadme(context: ExportContext, files: EngineFiles[]): Promise<string> {
  const { plan, totals } = context.scores;
  const { reference, hypothesis } = files[0]!;
  const lines = [
    'The texts as Hearsay scored them, a recording to a line.',
    '',
    ...plan.engines.map(
      ({ name }, engine) =>
        `${files[engine]!.hypothesis}${files[engine]!.reference === REFERENCE_FILE ? '' : ` against ${files[engine]!.reference}`}: ${name}, ${getMetricById('wer').formatFormula(totals[engine]!, plan.settings)}`,
    ),
    '',
    'To confirm a figure with sclite, whose weights sometimes give a few more errors than the minimum:',
    `  sclite -r ${reference} trn -h ${hypothesis} trn -i rm -e utf-8 -s -o sum stdout`,
    '',
    'With jiwer:',
    '  import jiwer',
    '  read = lambda path: [line.rpartition("(")[0] for line in open(path, encoding="utf-8")]',
    `  print(jiwer.wer(read("${reference}"), read("${hypothesis}")))`,
    '',
    ...(await getMethodLines(context, true)),
  ];
  return formatTextFile(lines);
}

/** A zip of the scored texts: a trn file for the reference, each engine, and each engine's path that differs from it. */
export async function* writeTrn(context: ExportContext): AsyncGenerator<Uint8Array> {
  const { plan } = context.scores;
  const { ids } = await assignUtteranceIds(context);
  const scoredTexts = await context.runner.analyze(getScoredTextsJob, plan, { alwaysSpaced: true }, { cache: false });
  function* generateLines(getText: (texts: ScoredTexts) => string): Generator<string> {
    for (const [index, texts] of scoredTexts.entries()) yield `${escapeScliteText(getText(texts))} (${ids[index]})\n`;
  }
  const getUniqueName = createNameDeduplicator();
  const [, ...stems] = ['reference', ...plan.engines.map(({ name }) => name)].map((name) =>
    getUniqueName(toFileStem(name)),
  );
  const entries: ZipEntry[] = [[REFERENCE_FILE, generateLines(({ reference }) => reference)]];
  const files = stems.map((stem, engine): EngineFiles => {
    const hypothesis = `${stem}.trn`;
    entries.push([hypothesis, generateLines(({ hypotheses }) => hypotheses[engine]!)]);
    if (scoredTexts.every(({ paths }) => paths[engine] === null)) return { reference: REFERENCE_FILE, hypothesis };
    const reference = `${getUniqueName(`${stem}.reference`)}.trn`;
    entries.push([reference, generateLines((texts) => texts.paths[engine] ?? texts.reference)]);
    return { reference, hypothesis };
  });
  yield* createZipStream([...entries, ['README.txt', [await createReadme(context, files)]]], context);
}
