import { InputError } from '../../utils/input-error';
import { checkLimit } from '../../model/limits';
import type { TranscriptSegment } from '../builder';
import type { TranscriptFormat } from '../format';
import type { AnnotationTier } from './tier-selection';
import { createTierContent } from './tiers';
import { decodeTrigraphs } from './trigraphs';

/**
 * Scans the quoted strings and free-standing numbers, which are the same in the long and short forms. Other text is
 * skipped.
 */
class TextGridScanner {
  private readonly pattern = /"|![^\n]*|(?<=[\s=])[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?=\s|$)/gi;
  private readonly text: string;
  private position = 0;

  constructor(text: string) {
    this.text = text;
  }

  private createError(cause: string): InputError {
    return new InputError(`Line ${this.text.slice(0, this.position).split('\n').length}: ${cause}`);
  }

  private readNext(): string | number | undefined {
    const { text, pattern } = this;
    let match: RegExpExecArray | null;
    do match = pattern.exec(text);
    while (match?.[0].startsWith('!'));
    if (!match) pattern.lastIndex = this.position = text.length;
    if (!match) return undefined;
    this.position = match.index;
    if (match[0] !== '"') return Number(match[0]);
    let end = text.indexOf('"', match.index + 1);
    while (end >= 0 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
    if (end < 0) throw this.createError('a label’s quotes are never closed.');
    pattern.lastIndex = end + 1;
    return text.slice(match.index + 1, end).replaceAll('""', '"');
  }

  private readRequired(type: 'string' | 'number'): string | number {
    const value = this.readNext();
    if (value === undefined) throw this.createError('the TextGrid ends too early. It may have been cut short.');
    if (typeof value !== type)
      throw this.createError(`${type === 'string' ? 'a quoted text' : 'a number'} is missing here.`);
    return value;
  }

  readString = (): string => this.readRequired('string') as string;
  readNumber = (): number => this.readRequired('number') as number;

  /** Undefined at the end of the file. */
  readOptionalNumber(): number | undefined {
    const value = this.readNext();
    if (typeof value === 'string') throw this.createError('a number is missing here.');
    return value;
  }

  expectEnd(): void {
    if (this.readNext() !== undefined) throw this.createError('there is more here than the TextGrid’s sizes say.');
  }
}

function readTierHeader(scanner: TextGridScanner): AnnotationTier {
  const [kind, name] = [scanner.readString(), scanner.readString(), scanner.readNumber(), scanner.readNumber()];
  return { name, hasPoints: kind !== 'IntervalTier', labels: [] };
}

function readLabel(scanner: TextGridScanner, { hasPoints }: AnnotationTier): TranscriptSegment {
  const startTime = scanner.readNumber();
  return {
    startTime,
    endTime: hasPoints ? startTime : scanner.readNumber(),
    text: decodeTrigraphs(scanner.readString()),
  };
}

export const textGrid: TranscriptFormat = {
  name: 'Praat TextGrid',
  recognizes: ({ firstLines }) =>
    /^(?:File type ?= ?)?"(?:ooTextFile|Praat chronological TextGrid)/.test(firstLines[0] ?? ''),
  read({ text }, options) {
    const scanner = new TextGridScanner(text);
    const isChronological = scanner.readString().includes('chronological');
    if (!isChronological && scanner.readString() !== 'TextGrid')
      throw new InputError('This Praat file is not a TextGrid.');
    scanner.readNumber();
    scanner.readNumber();
    const tierCount = scanner.readOptionalNumber() ?? 0;
    checkLimit('columns', tierCount);
    const tiers: AnnotationTier[] = [];
    while (tiers.length < tierCount) {
      const tier = readTierHeader(scanner);
      tiers.push(tier);
      for (let remainingCount = isChronological ? 0 : scanner.readNumber(); remainingCount > 0; remainingCount--)
        tier.labels.push(readLabel(scanner, tier));
    }
    if (!isChronological) scanner.expectEnd();
    for (
      let tierNumber = scanner.readOptionalNumber();
      tierNumber !== undefined;
      tierNumber = scanner.readOptionalNumber()
    ) {
      const tier = tiers[tierNumber - 1];
      if (!tier) throw new InputError(`A label belongs to tier ${tierNumber}, which is not there.`);
      tier.labels.push(readLabel(scanner, tier));
    }
    return createTierContent(tiers, options);
  },
};
