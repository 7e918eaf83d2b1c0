// Vite expands `import.meta.glob` at build time. Its own declarations of `ImportMeta` would bring in Node's types.
interface ImportMeta {
  glob<Module>(
    pattern: string,
    options: { exhaustive: boolean; query?: string; import?: string },
  ): Record<string, () => Promise<Module>>;
}
