import { memo, useEffect, useState, type ComponentType, type ReactNode } from 'react';

export type LazyComponent<Props> = ComponentType<Props> & {
  /** Prefetches the module. A failure is reported only when the component is rendered. */
  preload: () => void;
};

/**
 * Returns a component whose module is loaded on first render. React's `lazy` holds its fallback for 300 ms, however
 * soon the module loads, and never retries after a failure.
 */
export function createLazyComponent<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  placeholder: ReactNode = null,
): LazyComponent<Props> {
  let cachedModule: { default: ComponentType<Props> } | undefined;
  const loadModule = async (): Promise<typeof cachedModule> => (cachedModule = await load());

  function Loader(props: Props): ReactNode {
    const [loadedModule, setLoadedModule] = useState(cachedModule);
    const [loadError, setLoadError] = useState<unknown>();
    useEffect(() => {
      if (!loadedModule) loadModule().then(setLoadedModule, setLoadError);
    }, [loadedModule]);
    if (loadError) throw loadError;
    return loadedModule ? <loadedModule.default {...props} /> : placeholder;
  }

  // Memoized, so that marking a view's scores as stale does not render the view again.
  return Object.assign(memo(Loader), { preload: () => void loadModule().catch(() => {}) });
}
