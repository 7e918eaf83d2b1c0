import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/noto-sans-telugu/wght.css';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/library/opening.css';
import { createRoot } from 'react-dom/client';
import { startScoring } from './state/results';
import { restoreInitialViewState, startHistorySync } from './state/route';
import { startSession } from './state/session';
import { startThemeSync } from './state/theme';
import { App } from './ui/app/App';
import { startViewPrefetch } from './ui/app/start-view-prefetch';
import { enableOfflineSupport } from './ui/offline/offline-support';

startThemeSync();
startHistorySync();
if (import.meta.env.PROD) enableOfflineSupport();
void startSession().finally(() => {
  restoreInitialViewState();
  startScoring();
  startViewPrefetch();
  createRoot(document.getElementById('root')!).render(<App />);
});
