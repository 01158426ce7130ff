// NOR flash, which outlives a reset: erasing sets a sector's bits, programming only clears them.
// Each operation is reported with its offset and data, so that a test can replay it torn,
// and returns the milliseconds that it takes: the typical ones of the Pico's Winbond W25Q16JV.

import { FLASH_BYTES } from './processor.mjs';

const [SECTOR_BYTES, PAGE_BYTES] = [4096, 256];
const PROGRAM_MS = 0.4;

const bigEndian = (offset) => [offset >> 16, (offset >> 8) & 255, offset & 255];

export class Flash {
  bytes = new Uint8Array(FLASH_BYTES).fill(0xff);
  eraseMs = 45;

  constructor(contents, report) {
    this.bytes.set(contents);
    this.report = report;
  }

  moveInto(chip) {
    chip.flash.set(this.bytes);
    this.bytes = chip.flash.subarray(0, FLASH_BYTES);
  }

  erase(offset, length) {
    for (let at = offset; at < offset + length; at += SECTOR_BYTES) {
      this.bytes.fill(0xff, at, at + SECTOR_BYTES);
      this.report('erase', bigEndian(at));
    }
    return (length / SECTOR_BYTES) * this.eraseMs;
  }

  program(offset, data) {
    data.forEach((byte, i) => (this.bytes[offset + i] &= byte));
    this.report('program', [...bigEndian(offset), ...data]);
    return (data.length / PAGE_BYTES) * PROGRAM_MS;
  }
}
