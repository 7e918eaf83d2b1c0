import { editWorkspace } from './workspace';

export function excludeEngine(name: string): void {
  editWorkspace(`setting ${name} aside`, ({ settings }) => ({
    settings: { ...settings, excludedEngines: [...settings.excludedEngines, name] },
  }));
}

export function excludeRecording(id: string): void {
  editWorkspace(
    `excluding ${id}`,
    ({ settings }) => ({ settings: { ...settings, excludedRecordings: [...settings.excludedRecordings, id] } }),
    {
      announcement: `${id} is excluded from every score.`,
    },
  );
}
