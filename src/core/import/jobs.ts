import type { Task } from '../utils/task';
import type { readFiles, pairFiles, previewFile } from './import-jobs';

export const readFilesJob: Task<typeof readFiles> = { name: 'readFiles' };

export const pairFilesJob: Task<typeof pairFiles> = { name: 'pairFiles' };

export const previewFileJob: Task<typeof previewFile> = { name: 'previewFile' };
