import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Theme = 'system' | 'light' | 'dark';

export const useTheme = create<{ theme: Theme }>()(
  persist((): { theme: Theme } => ({ theme: 'system' }), { name: 'hearsay-theme' }),
);

export function startThemeSync(): void {
  const applyTheme = (): void => {
    document.documentElement.dataset.theme = useTheme.getState().theme;
  };
  useTheme.subscribe(applyTheme);
  applyTheme();
}
