import { joinSegments } from '../../src/core/formats/builder';
import { parseNistMarkup } from '../../src/core/formats/nist/markup';
import type { Study, Transcript } from '../../src/core/model/study';

export type TestTurn = [speaker: string, startTime: number, endTime: number, text: string];

/** A turn's text may have NIST alternatives. */
export function createConversation(...turns: TestTurn[]): Transcript {
  return joinSegments(
    turns.map(([speaker, startTime, endTime, text]) => ({ speaker, startTime, endTime, ...parseNistMarkup(text) })),
    '\n',
  );
}

/** One recording, r1. Engines are A, B…; additional references are reference2, reference3…. */
export function createGraphStudy(
  reference: Transcript | string,
  hypotheses: string[],
  otherReferences: string[] = [],
): Study {
  return {
    name: 'Test',
    warnings: [],
    engines: [
      ...hypotheses.map((_, index) => ({ name: String.fromCharCode(65 + index) })),
      ...otherReferences.map((_, index) => ({ name: `reference${index + 2}`, isReference: true })),
    ],
    recordings: [
      {
        id: 'r1',
        metadata: {},
        reference: typeof reference === 'string' ? { text: reference } : reference,
        hypotheses: [...hypotheses, ...otherReferences].map((text) => ({ text })),
      },
    ],
  };
}
