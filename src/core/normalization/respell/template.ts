import { LARGE_VALUE_BOUNDS, memoizeByString } from '../../utils/memoize';
import { OPTIONAL_SPACE, type Verbalization } from './verbalization';

/**
 * Language files write verbalizations as templates: `(a|b|)` is a choice, a space or `·` separates two fragments (`·`
 * where they are usually written without a space), and each of `< > # ~ ^ *` is a slot. In number rules `[…]` applies
 * only when there is a remainder, and `{…}` only when there is none.
 */
export type VerbalizationTemplate =
  | string
  | VerbalizationTemplate[]
  | { any: VerbalizationTemplate[] }
  | TemplateSlot
  | TemplateConditional;
export type TemplateSlot = { slot: string };
export type TemplateConditional = { withRemainder: boolean; body: VerbalizationTemplate };

export const parseTemplate = memoizeByString((source): VerbalizationTemplate => {
  const symbols = source.match(/[()[\]{}|<>#~^* ]|[^()[\]{}|<>#~^* ·]+/g) ?? [];
  let nextIndex = 0;
  function parseGroup(): VerbalizationTemplate {
    const options: VerbalizationTemplate[][] = [[]];
    for (let symbol; (symbol = symbols[nextIndex++]) && !')]}'.includes(symbol);) {
      const sequence = options.at(-1)!;
      if (symbol === '|') options.push([]);
      else if (symbol === '(') sequence.push(parseGroup());
      else if (symbol === '[' || symbol === '{') sequence.push({ withRemainder: symbol === '[', body: parseGroup() });
      else sequence.push('<>#~^*'.includes(symbol) ? { slot: symbol } : symbol === ' ' ? OPTIONAL_SPACE : symbol);
    }
    const any = options.map((sequence) => (sequence.length === 1 ? sequence[0]! : sequence));
    return any.length === 1 ? any[0]! : { any };
  }
  return parseGroup();
}, LARGE_VALUE_BOUNDS);

/** An omitted slot is empty. */
export type TemplateSlots = Record<string, Verbalization | (() => Verbalization) | undefined>;

function fillTemplate(template: VerbalizationTemplate, slots: TemplateSlots, hasRemainder: boolean): Verbalization {
  if (typeof template === 'string') return template;
  if (Array.isArray(template)) return template.map((item) => fillTemplate(item, slots, hasRemainder));
  if ('any' in template) return { any: template.any.map((option) => fillTemplate(option, slots, hasRemainder)) };
  if ('body' in template)
    return template.withRemainder === hasRemainder ? fillTemplate(template.body, slots, hasRemainder) : '';
  const value = slots[template.slot] ?? '';
  return typeof value === 'function' ? value() : value;
}

const verbalizeWithoutSlots = memoizeByString(
  (template) => fillTemplate(parseTemplate(template), {}, false),
  LARGE_VALUE_BOUNDS,
);

export function verbalizeTemplate(
  template: string,
  slots?: TemplateSlots,
  hasRemainder: boolean = false,
): Verbalization {
  return slots ? fillTemplate(parseTemplate(template), slots, hasRemainder) : verbalizeWithoutSlots(template);
}
