import { checkLimit } from '../../model/limits';
import type { TranscriptSegment } from '../builder';
import type { TranscriptFormat } from '../format';
import { getXmlRootName } from '../lines';
import { createTierContent } from './tiers';

export const elan: TranscriptFormat = {
  name: 'ELAN',
  recognizes: (source) => getXmlRootName(source) === 'ANNOTATION_DOCUMENT',
  async read({ text }, options) {
    const { getChildElements, parseXmlDocument } = await import('../xml');
    const root = parseXmlDocument(text);
    const slots = new Map(
      getChildElements(getChildElements(root, 'TIME_ORDER')[0]).map(({ attributes }) => [
        attributes.TIME_SLOT_ID,
        attributes.TIME_VALUE ? Number(attributes.TIME_VALUE) / 1000 : undefined,
      ]),
    );
    const tiers = getChildElements(root, 'TIER').map((tier) => ({
      tier,
      annotations: getChildElements(tier, 'ANNOTATION').flatMap((wrapper) => getChildElements(wrapper)),
    }));
    checkLimit('columns', tiers.length);
    const attributesById = new Map(
      tiers.flatMap(({ annotations }) => annotations.map(({ attributes }) => [attributes.ANNOTATION_ID, attributes])),
    );

    /** An annotation that refers to another has that one's times. */
    function getTimes(
      attributes: Record<string, string> | undefined,
      depth: number = 0,
    ): Omit<TranscriptSegment, 'text'> {
      checkLimit('nesting', depth);
      if (attributes?.ANNOTATION_REF) return getTimes(attributesById.get(attributes.ANNOTATION_REF), depth + 1);
      return { startTime: slots.get(attributes?.TIME_SLOT_REF1), endTime: slots.get(attributes?.TIME_SLOT_REF2) };
    }

    const parentNames = new Map(tiers.map(({ tier: { attributes } }) => [attributes.TIER_ID, attributes.PARENT_REF]));
    function findRootName(name: string, depth: number = 0): string {
      checkLimit('nesting', depth);
      const parentName = parentNames.get(name);
      return parentName ? findRootName(parentName, depth + 1) : name;
    }

    return createTierContent(
      tiers.map(({ tier: { attributes }, annotations }) => ({
        name: attributes.TIER_ID ?? '',
        speaker: attributes.PARTICIPANT || undefined,
        rootName: attributes.PARENT_REF && findRootName(attributes.PARENT_REF),
        labels: annotations.map((annotation) => ({
          text: getChildElements(annotation, 'ANNOTATION_VALUE')[0]?.text ?? '',
          ...getTimes(annotation.attributes),
        })),
      })),
      options,
    );
  },
};
