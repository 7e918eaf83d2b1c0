/** Decides whether the words at the start of a line name a speaker. Readers and the `speakers` rule share it. */

const SPEAKER_WORDS =
  'speaker|spk|spkr|participant|guest|host|interviewer|channel|sprecher|spreker|locuteur|intervenant|hablante|orador|falante|relatore|спикер|говорящий|話者|スピーカー|说话人|发言人|화자|वक्ता|స్పీకర్';
const NUMBERED_SPEAKER = new RegExp(
  String.raw`^(?:(?:unknown |unidentified )?(?:${SPEAKER_WORDS})[ _#-]?(?:\d+|\?|(?<=[ _])[a-z])|s\d+|(?:unknown|unidentified) speaker)$`,
  'i',
);
/** Speechmatics' text output has such a line above each turn. */
export const SPEAKER_HEADING = /^(?:SPEAKER|CHANNEL): (?=\S+$)/;
const NAME_WORDS =
  /^(?:(?:[\p{Lu}\p{Lo}][\p{L}\p{M}\p{Nd}\p{Cf}'’._・-]*|(?<=. )(?:\d{1,2}|van|von|der|de|del|da|la|bin|al))(?:,? |$)){1,4}(?:\([^()]*\))?$/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const MAX_UNSPACED_NAME_LENGTH = 10;

/** Words that precede a colon, or fill a line or a pair of brackets, in ordinary speech. */
const DISCOURSE_WORDS =
  /^(?:first|second|third|finally|next|so|well|okay|ok|yes|yeah|right|no|look|listen|again|now|remember|(?:step|chapter|part|number|rule|lesson|day|level|option|point|question|example|exercise) \S+|one|two|three|music|applause|laughter|silence|noise|inaudible|例如|比如|例えば)$/i;

/** Headings that are dictated or read aloud, in English and then by language. */
const HEADINGS = new Set(
  `note warning caution attention important example question answer problem solution tip hint result results reason
  summary introduction conclusion definition theorem proof exercise update reminder ingredients instructions diagnosis
  assessment plan history findings impression medication medications allergies treatment
  achtung hinweis frage antwort beispiel zusammenfassung diagnose befund
  nota pregunta respuesta ejemplo resumen diagnóstico pergunta resposta exemplo resumo domanda risposta esempio
  remarque réponse exemple résumé vraag antwoord pytanie odpowiedź soru cevap вопрос ответ пример внимание примечание
  ప్రశ్న జవాబు సమాధానం గమనిక ఉదాహరణ प्रश्न सवाल उत्तर जवाब उदाहरण 注意 質問 回答 問題 答え まとめ 问题 答案 总结 질문 답변 주의 سؤال جواب ملاحظة`.split(
    /\s+/,
  ),
);

/** A clause that introduces reported speech. In a script without case, its shape does not differ from a name's. */
const REPORTING_CLAUSE =
  /(?:[说說道问問曰]|表示|回答|言った|言う|ました|です| \S+[다요]|ว่า|(?:^| )(?:said|says|asked|कहा|बोल[ाेी]|पूछा|हैं?|\S*న్నా(?:రు|డు)|\S*ంది|বললেন|বলল|கூறினார்|قالت?|אמרה?))$|(?:^| )(?:ने|قالت?) /u;

/**
 * `certain`: a label wherever it occurs. `name`: has the shape of a personal name. `free`: could be a display name,
 * such as "mara's phone". `speech`: never a label.
 */
export type LabelShape = 'certain' | 'name' | 'free' | 'speech';

export function getLabelShape(label: string): LabelShape {
  if (NUMBERED_SPEAKER.test(label) || SPEAKER_HEADING.test(label)) return 'certain';
  if (!/\p{L}|^\+?[\d* ]{7,}$/u.test(label) || /[?!。、，？！।]|\p{Ll}{4}\.$/u.test(label)) return 'speech';
  if (HEADINGS.has(label.toLowerCase()) || DISCOURSE_WORDS.test(label)) return 'speech';
  if (REPORTING_CLAUSE.test(label) || label.split(' ').length > 7) return 'speech';
  if (UNSPACED_SCRIPT.test(label) && label.length > MAX_UNSPACED_NAME_LENGTH) return 'free';
  return NAME_WORDS.test(label) ? 'name' : 'free';
}

/** Any word is capitalized at the start of a sentence, but a second capital shows a name. */
const isFullName = (label: string): boolean => / \p{Lu}\p{Ll}/u.test(label);

/** Labels on this share of the lines show that every turn has one, whatever their shapes. */
const MIN_DENSE_SHARE = 0.6;

export interface LabelEvidence {
  /** The labels that their own shape or recurrence shows to be speakers. */
  speakers: Set<string>;
  /** Whether the text labels its turns, so that a name that occurs once is likely a speaker too. */
  isLabeled: boolean;
}

/** `labels` are the words before the colons of `lineCount` lines. The first is undefined if the first line has none. */
export function weighLabels(labels: readonly (string | undefined)[], lineCount: number): LabelEvidence {
  const counts = new Map<string, number>();
  for (const label of labels) if (label) counts.set(label, (counts.get(label) ?? 0) + 1);
  const candidates = Array.from(counts, ([label, count]) => ({ label, count, shape: getLabelShape(label) })).filter(
    ({ shape }) => shape !== 'speech',
  );
  const names = candidates.filter(({ shape }) => shape !== 'free');
  const labeledCount = candidates.reduce((sum, { count }) => sum + count, 0);
  const hasRecurrence = labeledCount > candidates.length;
  const coversAllLines = hasRecurrence && labeledCount === lineCount;
  const isDense = hasRecurrence && candidates.length > 1 && labeledCount >= MIN_DENSE_SHARE * lineCount;
  const speakers = candidates.filter(({ label, count, shape }) => {
    if (shape === 'certain') return true;
    if (count === 1) return false;
    if (shape === 'free') return isDense || (coversAllLines && count > 2);
    // Labels mark a change of speaker, so a lone name needs more evidence than one among others.
    return (
      coversAllLines ||
      isDense ||
      names.length > 1 ||
      isFullName(label) ||
      (count > 3 && count >= MIN_DENSE_SHARE * lineCount)
    );
  });
  const startsWithName = names.length > 0 && names[0]!.label === labels[0];
  return {
    speakers: new Set(speakers.map(({ label }) => label)),
    isLabeled:
      speakers.length > 0 ||
      (names.length > 1 && (startsWithName || 2 * names.length > lineCount)) ||
      (startsWithName && isFullName(labels[0]!)),
  };
}
