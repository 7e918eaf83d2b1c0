import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';
import styles from './ShadedButton.module.css';

/** A table cell's figure that opens its evidence. `shade` is from 0, which is muted, to 1, the strongest tint. */
export function ShadedButton({ shade, ...buttonProps }: ButtonProps & { shade: number }): ReactNode {
  return (
    <Button
      variant="link"
      className={shade > 0 ? styles.shaded : styles.unshaded}
      style={{ '--shade': shade } as object}
      {...buttonProps}
    />
  );
}
