/** By the label's index in the scheme. `n` and `p` move, and the severities have the next row. */
export const LABEL_KEYS = '1234567890qwertyui';

/** In the order of `SEVERITIES`. */
export const SEVERITY_KEYS = 'asd';
