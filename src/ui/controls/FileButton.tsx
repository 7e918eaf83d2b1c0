import { useRef, type ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';

interface FileButtonProps extends ButtonProps {
  accept?: string;
  multiple?: boolean;
  directory?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ accept, multiple, directory, onFiles, ...buttonProps }: FileButtonProps): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => inputRef.current?.click()} {...buttonProps} />
      <input
        ref={inputRef}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        {...(directory ? { webkitdirectory: '' } : {})}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Cleared so that the same file can be chosen again.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
