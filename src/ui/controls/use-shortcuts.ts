import { useEffect, useEffectEvent } from 'react';

const TEXT_ENTRY_SELECTOR = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])';

/** The unshifted and shifted characters of the US layout, by `event.code`. */
const US_PUNCTUATION: Record<string, string> = {
  BracketLeft: '[{',
  BracketRight: ']}',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Equal: '=+',
  Minus: '-_',
};

/** Returns `key` or, if the layout or input method yields no ASCII character, the US layout's character for `code`. */
function getShortcutKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[ -~]+$/.test(key) && !['Process', 'Dead', 'Unidentified'].includes(key)) return key;
  const character = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (character) return shiftKey ? character : character.toLowerCase();
  return US_PUNCTUATION[code]?.[Number(shiftKey)] ?? key;
}

/** A closed `select` keeps its navigation keys only. Its type-ahead applies while its list is open. */
function isKeyForTarget(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('select')) return !/^(?:\S|Escape)$/.test(key);
  return target.matches(TEXT_ENTRY_SELECTOR);
}

/**
 * Registers page-wide shortcuts, keyed by `event.key` with a "Mod+" prefix for Ctrl or Command ("n", "?", "Mod+z",
 * "Mod+Z"). They are disabled while a text field has focus or a dialog is open.
 */
export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = getShortcutKey(event);
    // Windows reports AltGr, which types `[` on many layouts, as Ctrl and Alt.
    const isAltGraph = event.getModifierState('AltGraph') && key === event.key;
    if (event.defaultPrevented || (event.altKey && !isAltGraph)) return;
    if (isKeyForTarget(event.target, key) || document.querySelector('dialog[open]')) return;
    const handler = shortcuts[(event.ctrlKey && !isAltGraph) || event.metaKey ? `Mod+${key}` : key];
    if (!handler) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
