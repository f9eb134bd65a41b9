const FIRST_BYTES = 16 * 1024;
const LARGEST_BYTES = 64 * 1024 * 1024;

/**
 * Hands out zeroed pieces of a few large buffers. A buffer for each page of a large site would be slower
 * to make, and would leave the heap too fragmented to give its memory back. One piece in use keeps its whole
 * buffer, so make new Slabs for each build.
 */
export class Slabs {
  #slab = new ArrayBuffer(0);
  #used = 0;
  #taken = 0;

  take<View>(
    Type: { BYTES_PER_ELEMENT: number; new (buffer: ArrayBuffer, offset: number, length: number): View },
    length: number,
  ): View {
    const bytes = Math.ceil((length * Type.BYTES_PER_ELEMENT) / 4) * 4;
    if (this.#used + bytes > this.#slab.byteLength) {
      const grown = Math.min(Math.max(FIRST_BYTES, this.#taken), LARGEST_BYTES);
      this.#taken += grown;
      this.#slab = new ArrayBuffer(Math.max(bytes, grown));
      this.#used = 0;
    }
    this.#used += bytes;
    return new Type(this.#slab, this.#used - bytes, length);
  }
}
