import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { joinClassNames } from './class-names';

export interface ButtonProps extends ComponentProps<'button'> {
  /** Use `link` for a number or name that opens the underlying words. */
  variant?: 'plain' | 'primary' | 'quiet' | 'danger' | 'link';
  icon?: LucideIcon;
}

export function Button({ variant = 'plain', icon: Icon, className, children, ...buttonProps }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={joinClassNames(variant !== 'link' && styles.button, styles[variant], className)}
      {...buttonProps}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...buttonProps
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={joinClassNames(styles.square, className)}
      {...buttonProps}
    />
  );
}
