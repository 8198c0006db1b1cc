import { enlarged } from "../arrays.ts";

const ZERO = 48;
const SPACE = 32;
const POINT = 46;
const MINUS = 45;

/**
 * A byte buffer for path commands and numbers. A path may have millions, and joining strings is several times slower.
 */
export class PathText {
  private bytes = new Uint8Array(4096);
  private length = 0;

  /** Adds one ASCII character. */
  letter(letter: string): void {
    this.makeRoom();
    this.bytes[this.length++] = letter.charCodeAt(0);
  }

  letters(letters: string): void {
    for (const letter of letters) this.letter(letter);
  }

  /** Adds a number given in hundredths, with a space before it if it follows a digit. */
  hundredths(value: number): void {
    this.makeRoom();
    const { bytes } = this;
    const last = this.length > 0 ? bytes[this.length - 1] : SPACE;
    if (last >= ZERO && last < ZERO + 10) bytes[this.length++] = SPACE;
    if (value < 0) bytes[this.length++] = MINUS;
    const size = Math.abs(value);
    const whole = (size / 100) | 0;
    const fraction = size - 100 * whole;
    this.digits(whole);
    if (fraction === 0) return;
    bytes[this.length++] = POINT;
    bytes[this.length++] = ZERO + ((fraction / 10) | 0);
    if (fraction % 10) bytes[this.length++] = ZERO + (fraction % 10);
  }

  /** Returns the bytes so far and empties the buffer. They are valid only until the next write. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }

  private digits(whole: number): void {
    for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) this.length++;
    for (let rest = whole, at = this.length++; ; rest = (rest / 10) | 0) {
      this.bytes[at--] = ZERO + (rest % 10);
      if (rest < 10) return;
    }
  }

  private makeRoom(): void {
    if (this.length + 16 >= this.bytes.length) this.bytes = enlarged(this.bytes);
  }
}
