import type { Slabs } from '../../core/slabs.js';

/** A growing list of 32-bit integers, reused from page to page. */
export class IntList {
  values = new Int32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(this.length + 1);
    this.values[this.length++] = value;
  }

  /** Makes room for `size` values, the new ones zero. */
  reserve(size: number): Int32Array {
    if (size > this.values.length) {
      const larger = new Int32Array(Math.max(size, this.values.length * 2));
      larger.set(this.values);
      this.values = larger;
    }
    return this.values;
  }

  copyTo(slabs: Slabs): Int32Array {
    const copy = slabs.take(Int32Array, this.length);
    copy.set(this.view());
    return copy;
  }

  view(): Int32Array {
    return this.values.subarray(0, this.length);
  }
}
