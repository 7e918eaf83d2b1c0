import { describeCaveats } from '../caveats';
import { sanitizeTerminalText } from '../../utils/plain-text';
import type { ExportContext } from '../export-context';
import { formatScliteComments, assignUtteranceIds } from './utterances';
import { formatScliteAlignmentsJob } from '../jobs';

/** The layout of `sclite -o pralign`, once for each engine. The alignments are Hearsay's own. */
export async function* writePralign(context: ExportContext): AsyncGenerator<string> {
  const { plan } = context.scores;
  const { ids, speakers } = await assignUtteranceIds(context);
  const alignments = await context.runner.analyze(formatScliteAlignmentsJob, plan, null, { cache: false });
  yield formatScliteComments(describeCaveats(context));
  for (const [engine, { name }] of plan.engines.entries()) {
    yield `\n\n\t\tDUMP OF SYSTEM ALIGNMENT STRUCTURE\n\nSystem name:   ${sanitizeTerminalText(name)}\n\nSpeakers: \n`;
    let speakerNumber = 0;
    for (const speaker of speakers.keys()) yield `${String(speakerNumber++).padStart(5)}:  ${speaker}\n`;
    yield '\n';
    speakerNumber = 0;
    for (const [speaker, recordings] of speakers) {
      yield `Speaker sentences ${String(speakerNumber++).padStart(3)}:  ${speaker}   #utts: ${recordings.length}\n`;
      for (const recording of recordings) yield `id: (${ids[recording]})\n${alignments[recording]![engine]}`;
    }
    yield '\n';
  }
}
