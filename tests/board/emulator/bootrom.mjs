// Stands in for the boot ROM (RP2040 datasheet, section 2.8), so that no ROM binary is needed.
// Each routine is a breakpoint served in JavaScript. Those that move memory or write flash are
// charged their time, and the arithmetic takes next to none.

import { FLASH_START, RAM_START } from './processor.mjs';

const ROM_BYTES = 0x4000;
const DPRAM_START = 0x50100000; // the USB controller's
const ROUTINES = 0x400;
const [FLOAT_TABLE, DOUBLE_TABLE] = [0x100, 0x200];
const [COPY_CYCLES, FILL_CYCLES] = [0.8, 0.5]; // a byte, moved four words at a time
const [BKPT, BX_LR] = [0xbe00, 0x4770];

const floats = new Float32Array(1);
const floatBits = new Uint32Array(floats.buffer);
const doubles = new Float64Array(1);
const doubleBits = new Uint32Array(doubles.buffer);

const SINGLE = {
  get: (r, n) => ((floatBits[0] = r[n]), floats[0]),
  put: (r, value) => ((floats[0] = value), r.set(floatBits)),
};
const DOUBLE = {
  get: (r, n) => (doubleBits.set(r.subarray(2 * n, 2 * n + 2)), doubles[0]),
  put: (r, value) => ((doubles[0] = value), r.set(doubleBits)),
};

/** The floating-point routines that MicroPython calls, by their offset in the table. */
function arithmetic({ get, put }, other) {
  const whole = (r, low, high) => (r[0] = Math.max(low, Math.min(high, Math.floor(get(r, 0)))));
  return {
    0x00: (r) => put(r, get(r, 0) + get(r, 1)),
    0x04: (r) => put(r, get(r, 0) - get(r, 1)),
    0x08: (r) => put(r, get(r, 0) * get(r, 1)),
    0x0c: (r) => put(r, get(r, 0) / get(r, 1)),
    0x18: (r) => put(r, Math.sqrt(get(r, 0))),
    0x1c: (r) => whole(r, -0x80000000, 0x7fffffff),
    0x24: (r) => whole(r, 0, 0xffffffff),
    0x2c: (r) => put(r, r[0] | 0),
    0x34: (r) => put(r, r[0]),
    0x7c: (r) => other.put(r, get(r, 0)),
  };
}

/** The other routines, by their two-letter codes. */
function functions(processor, flash) {
  const { chip } = processor;
  const rom = new Uint8Array(chip.bootrom.buffer);
  const spend = (cycles) => processor.stall((cycles * 1e9) / chip.clkSys);
  const binary = (value) => value.toString(2).padStart(32, '0');
  const areas = [[DPRAM_START, chip.usbDPRAM], [RAM_START, chip.sram], [FLASH_START, chip.flash], [0, rom]];
  const view = (from, length) => {
    const [start, bytes] = areas.find(([start]) => from >= start);
    return bytes.subarray(from - start, from - start + length);
  };
  const fill = (r) => {
    view(r[0], r[2]).fill(r[1]);
    spend(r[2] * FILL_CYCLES);
  };
  const copy = (r) => {
    const fromFlash = r[1] >= FLASH_START && r[1] < RAM_START;
    view(r[0], r[2]).set(view(r[1], r[2]));
    spend(r[2] * COPY_CYCLES + (fromFlash ? processor.waitForFlash(r[1], r[2]) : 0));
  };
  const waitForFlash = (ms) => {
    if (!chip.core.PM) throw new Error('flash was written with interrupts on');
    processor.stall(ms * 1e6);
  };
  const flashAlwaysReadable = () => {};
  return {
    P3: (r) => (r[0] = binary(r[0]).replaceAll('0', '').length),
    R3: (r) => (r[0] = parseInt([...binary(r[0])].reverse().join(''), 2)),
    L3: (r) => (r[0] = Math.clz32(r[0])),
    T3: (r) => (r[0] = 32 - Math.clz32(~r[0] & (r[0] - 1))),
    MS: fill,
    S4: fill,
    MC: copy,
    C4: copy,
    IF: flashAlwaysReadable,
    EX: flashAlwaysReadable,
    FC: () => processor.flushCache(),
    CX: flashAlwaysReadable,
    RE: (r) => waitForFlash(flash.erase(r[0], r[1])),
    RP: (r) => waitForFlash(flash.program(r[0], view(r[1], r[2]))),
  };
}

export function installBootRom(processor, flash) {
  const { chip } = processor;
  const rom = new DataView(chip.bootrom.buffer);
  const handlers = [];
  const routine = (handler) => {
    const address = ROUTINES + 4 * handlers.length;
    rom.setUint32(address, (BX_LR << 16) | BKPT | handlers.length, true);
    handlers.push(handler);
    return address | 1;
  };

  const entries = { SF: FLOAT_TABLE, SD: DOUBLE_TABLE };
  for (const [code, handler] of Object.entries(functions(processor, flash))) {
    entries[code] = routine(handler);
  }
  for (const [table, served] of [
    [FLOAT_TABLE, arithmetic(SINGLE, DOUBLE)],
    [DOUBLE_TABLE, arithmetic(DOUBLE, SINGLE)],
  ]) {
    for (let offset = 0; offset < 0x80; offset += 4) {
      const absent = () => {
        throw new Error(`no ROM routine for 0x${(table + offset).toString(16)}`);
      };
      rom.setUint32(table + offset, routine(served[offset] ?? absent), true);
    }
  }

  // No function shares a code with a data table, so the lookup can ignore which list is meant.
  const lookUp = (r) => (r[0] = entries[String.fromCharCode(r[1] & 255, r[1] >> 8)] ?? 0);
  rom.setUint32(0x00, 0x20042000, true); // the stack
  rom.setUint32(0x10, 0x0301754d, true); // "Mu", 1, version 3
  rom.setUint16(0x18, routine(lookUp), true);

  chip.onBreak = (number) => {
    const { PC, registers } = chip.core;
    if (PC >= ROM_BYTES) throw new Error(`MicroPython panicked at 0x${PC.toString(16)}`);
    handlers[number](registers);
  };
  chip.core.reset();
}
