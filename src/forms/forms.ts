import type { FormsSettings } from './config.js';

/** The forms of one process. They outlive every Snapshot. */
export interface Forms {
  readonly settings: FormsSettings;
  close(): Promise<void>;
}
