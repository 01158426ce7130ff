// Runs the Cortex-M0+ in C, many times faster than rp2040js's interpreter. Peripherals,
// exceptions and rare instructions still go through rp2040js.

import { createRequire } from 'node:module';

const native = createRequire(import.meta.url)('./build/core.node');

export const FLASH_START = 0x10000000;
export const FLASH_BYTES = 2 * 1024 * 1024;
export const RAM_START = 0x20000000;

// A quad read of one line of the cache is 28 clocks: 6 of address, 6 of mode and waiting, and
// 16 of data. MicroPython clocks the flash at half the processor's speed.
const MISS_CYCLES = 56;

const [FLAGS, MASKED, INTERRUPT_PENDING] = [0, 1, 2]; // the first words of `State` in core/bus.h

export class Processor {
  asleepNanos = 0;
  halted = false;
  state = new Uint32Array(native.stateWords);
  waitForFlash = native.waitForFlash;
  flushCache = native.flushCache;
  #busyUntil = 0;
  #watchers = new Map(); // by address
  #watched = new Uint8Array(FLASH_BYTES / 2);

  /** It takes the place of the last one made, which must not run again. */
  constructor(chip, missCycles = MISS_CYCLES) {
    this.chip = chip;
    native.attach(chip.core.registers, this.state, chip.bootrom, chip.flash, chip.sram, this.#watched, missCycles);
  }

  /** Calls `seen` whenever a call, a jump or a return lands on this address in flash. */
  watch(address, seen) {
    this.#watchers.set(address, seen);
    this.#watched[(address - FLASH_START) / 2] = 1;
  }

  /** Runs nothing for this long, while the rest of the chip goes on. */
  stall(nanos) {
    this.#busyUntil = Math.max(this.#busyUntil, this.chip.clock.nanos) + nanos;
  }

  runUntil(nanos) {
    const { core, clock } = this.chip;
    while (clock.nanos < nanos && !this.halted) {
      const span = Math.min(clock.nextAlarm?.nanos ?? nanos, nanos) - clock.nanos;
      if (this.#busyUntil > clock.nanos + 1) {
        clock.tick(Math.min(span, this.#busyUntil - clock.nanos));
        continue;
      }
      if (core.waiting) {
        this.asleepNanos += span;
        clock.tick(span);
        continue;
      }
      while (core.interruptsUpdated) core.checkForInterrupts();
      const cycleNs = 1e9 / this.chip.clkSys;
      const budget = Math.max(1, Math.ceil(span / cycleNs));
      const used = this.runNatively(budget);
      clock.tick(cycleNs * used);
      if (used < budget) clock.tick(cycleNs * core.executeInstruction());
    }
  }

  /** Runs until the cycles are spent or rp2040js is needed, and returns the cycles used. */
  runNatively(budget) {
    const [{ core }, { state }] = [this.chip, this];
    const interrupts = core.pendingInterrupts & core.enabledInterrupts;
    state[INTERRUPT_PENDING] = Boolean(interrupts || core.pendingPendSV || core.pendingSystick);
    state[FLAGS] = core.APSR;
    state[MASKED] = core.PM;
    let [used, cycles] = [0, 0];
    do {
      this.#watchers.get(core.PC)?.();
      used += cycles = native.run(budget - used);
    } while (cycles && used < budget && this.#watchers.has(core.PC));
    core.APSR = state[FLAGS];
    core.PM = Boolean(state[MASKED]);
    return used;
  }
}
