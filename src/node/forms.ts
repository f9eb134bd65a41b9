import type { FormsSettings } from '../forms/config.js';
import type { Forms } from '../forms/forms.js';

export interface FormsOptions {
  settings: FormsSettings;
  env: Record<string, string | undefined>;
  stateDir: string;
  publicUrl: string;
  warn(message: string): void;
}

export async function startForms({ settings }: FormsOptions): Promise<Forms> {
  return { settings, close: async () => {} };
}
