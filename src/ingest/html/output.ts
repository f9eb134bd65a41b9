import { MAX_PAGE_BYTES } from '../../core/limits.js';
import { GapError } from '../../core/source.js';
import { detach } from './tree.js';

/** Indentation and repeated cells can make far more Markdown than there was HTML. */
const MAX_LENGTH = 2 * MAX_PAGE_BYTES;

interface Container {
  /** Starts its first line, such as `- `. Empty once written. */
  marker: string;
  /** Starts its other lines. */
  indent: string;
}

/** Joins blocks, and indents each for the lists and quotes that it stands in. */
export class Output {
  private readonly parts: string[] = [];
  private readonly containers: Container[] = [];
  private length = 0;
  /** The next block follows with no empty line. */
  private isTight = false;
  private owesRule = false;
  /** How many empty lines stand between blocks. */
  private gaps = 0;

  get isNested(): boolean {
    return this.containers.length > 0;
  }

  /**
   * Returns the writer of a list's items. They stand on adjacent lines, but for one after an item of several blocks.
   * Only a list that starts with a bullet or the number 1 may follow the line of a paragraph directly.
   */
  list(): (marker: string, write: () => void) => void {
    const { position: opening, isInItem } = this;
    let isTight = false;
    return (marker, write) => {
      const { position } = this;
      if (position === opening) isTight = isInItem && (marker === '- ' || marker === '1. ');
      const gaps = this.gaps + (isTight ? 0 : 1);
      this.isTight = isTight;
      this.within(marker, ' '.repeat(marker.length), write);
      this.isTight = false;
      if (this.position > position) isTight = this.gaps === gaps;
    };
  }

  /** Whether the last block stands in the list item that is being written. */
  private get isInItem(): boolean {
    const container = this.containers.at(-1);
    return container?.marker === '' && container.indent.startsWith(' ');
  }

  /** Changes whenever a block is written. */
  private get position(): number {
    return this.parts.length;
  }

  within(marker: string, indent: string, write: () => void): void {
    this.containers.push({ marker, indent });
    write();
    this.containers.pop();
  }

  setTight(isTight: boolean): void {
    this.isTight = isTight;
  }

  /** A thematic break, written only between two blocks. */
  rule(): void {
    this.owesRule ||= this.parts.length > 0 && !this.isNested;
  }

  block(text: string): void {
    if (text === '') return;
    if (this.owesRule) this.parts.push('\n\n---');
    this.owesRule = false;
    let between = '';
    let first = '';
    let others = '';
    for (const container of this.containers) {
      if (container.marker === '') between += container.indent;
      first += container.marker || container.indent;
      others += container.indent;
      container.marker = '';
    }
    if (this.parts.length > 0) this.parts.push(this.isTight ? '\n' : `\n${between.trimEnd()}\n`);
    if (!this.isTight) this.gaps++;
    this.isTight = false;
    if (others === '' || !text.includes('\n')) {
      this.spend(text.length + 2 * first.length);
      this.parts.push(first + text);
      return;
    }
    const lines = text.split('\n');
    this.spend(text.length + lines.length * others.length);
    const empty = others.trimEnd();
    this.parts.push(lines.map((line, at) => (at === 0 ? first + line : line ? others + line : empty)).join('\n'));
  }

  /** Counts characters against the limit before they are made. */
  spend(characters: number): void {
    this.length += characters;
    if (this.length > MAX_LENGTH) {
      throw new GapError(`Its tables or nested lists expand to more than ${MAX_LENGTH / 2 ** 20} MiB of Markdown.`);
    }
  }

  finish(): string {
    return this.parts.length === 1 ? detach(this.parts[0] as string) : this.parts.join('');
  }
}
