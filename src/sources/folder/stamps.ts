import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Listing } from './walk.js';

/** The state of a listing's files. Each is looked at once, so an edit made during a build shows at the next. */
export class Stamps {
  readonly #listing: Listing;
  readonly #states = new Map<string, { stamp: string; size: number }>();

  constructor(listing: Listing) {
    this.#listing = listing;
  }

  #stateOf(file: string): { stamp: string; size: number } {
    let state = this.#states.get(file);
    if (!state) {
      const location = this.#listing.files.get(file) ?? this.#listing.settingFiles.get(file);
      const stats = location === undefined ? undefined : statSync(location, { throwIfNoEntry: false });
      state = {
        stamp: stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '',
        size: stats?.size ?? 0,
      };
      this.#states.set(file, state);
    }
    return state;
  }

  /** Looks again at the files whose real paths end in these names. */
  forget(names: ReadonlySet<string>): void {
    for (const [file, location] of [...this.#listing.files, ...this.#listing.settingFiles]) {
      if (names.has(basename(location))) this.#states.delete(file);
    }
  }

  /** Differs when any of these files was changed, added or removed. */
  of(files: readonly string[]): string {
    return files.map((file) => this.#stateOf(file).stamp).join(';');
  }

  sizeOf(file: string): number {
    return this.#stateOf(file).size;
  }
}
