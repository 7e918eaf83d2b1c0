import type { ReactNode } from 'react';
import type { WordForm } from '../../core/analysis/diff/word-details';
import styles from './inspector.module.css';

const ASCII_PATTERN = /^[ -~]*$/;

function formatCodePoint(codePoint: number): string {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** One side of the selected step: as written, as scored, and the rules between the two. */
export function WordForms({ label, form, lang }: { label: ReactNode; form?: WordForm; lang: string }): ReactNode {
  return (
    <div className={styles.side}>
      <dt>{label}</dt>
      <dd>
        {form?.written ? (
          <bdi lang={lang} className={styles.word}>
            {form.written}
          </bdi>
        ) : (
          <span className="muted">nothing</span>
        )}
        {form?.pronunciation && <i className="muted">{form.pronunciation}</i>}
        {form && form.scored !== form.written && (
          <p className="muted small">
            Scored as{' '}
            <bdi lang={lang} className={styles.scored}>
              {form.scored}
            </bdi>
          </p>
        )}
        {form && form.rules.length > 0 && <p className="muted small">Rules: {form.rules.join(', ')}</p>}
      </dd>
    </div>
  );
}

/** Initially expanded for non-ASCII text, in which different letters can look identical. */
export function CodePoints({ forms, lang }: { forms: WordForm[]; lang: string }): ReactNode {
  const distinctForms = forms.filter(
    (form, formIndex) => form.written && form.written !== forms[formIndex - 1]?.written,
  );
  return (
    <details open={distinctForms.some(({ written }) => !ASCII_PATTERN.test(written))}>
      <summary className="muted">Code points</summary>
      {distinctForms.map(({ written, clusters }) => (
        <ul key={written} aria-label={`Code points of ${written}`} className={styles.clusters}>
          {clusters.map(({ text, transliteration, codePoints }, index) => (
            <li key={index}>
              <bdi lang={lang}>{text}</bdi>
              {transliteration && <i>{transliteration}</i>}
              <code>{codePoints.map(formatCodePoint).join('\n')}</code>
            </li>
          ))}
        </ul>
      ))}
    </details>
  );
}
