// Samples what the chip is running: the Python functions in progress, and the C function on top.

import { withoutTrace } from './memory.mjs';
import { FLASH_START } from './processor.mjs';

const SAMPLE_NS = 250_000;

export class Profiler {
  #frames = []; // the Python calls in progress, outermost first
  #counts = new Map();
  #names = new Map();
  #natives = {}; // by address
  #returns = new Set();

  /** It follows one boot of the chip, and misses the calls that were already in progress. */
  constructor(processor, symbols) {
    this.processor = processor;
    this.symbols = symbols;
    // Lower symbols are only constants. What runs down there is the boot ROM, mostly erasing flash.
    const code = Object.entries(symbols).filter(([, address]) => address >= FLASH_START);
    this.starts = code.sort((a, b) => a[1] - b[1]);
    processor.watch(symbols.mp_execute_bytecode, () => this.#called());
    const alarm = processor.chip.clock.createAlarm(() => {
      alarm.schedule(SAMPLE_NS);
      if (!processor.chip.core.waiting) this.#sample();
    });
    alarm.schedule(SAMPLE_NS);
  }

  /** The samples since the last call, as [Python functions, C function, milliseconds]. */
  take() {
    const samples = [...this.#counts].map(([key, count]) => {
      const [native, ...frames] = key.split(' ');
      const named = frames.map((frame) => frame.split('.').map(this.#name).join(':'));
      return [named, native, (count * SAMPLE_NS) / 1e6];
    });
    this.#counts.clear();
    return samples;
  }

  #sample() {
    const { PC } = this.processor.chip.core;
    this.#natives[PC] ??= this.starts.findLast(([, address]) => address <= PC)?.[0] ?? 'boot_rom';
    const key = [this.#natives[PC], ...this.#frames.map((frame) => frame.name)].join(' ');
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  #called() {
    const { core } = this.processor.chip;
    this.#unwind();
    this.#frames.push({ depth: core.SP, name: this.#identify(core.registers[0]) });
    if (!this.#returns.has(core.LR)) {
      this.#returns.add(core.LR);
      this.processor.watch(core.LR & ~1, () => this.#unwind());
    }
  }

  #unwind() {
    while (this.#frames.at(-1)?.depth <= this.processor.chip.core.SP) this.#frames.pop();
  }

  /** The numbers of a frame's module and function names. MicroPython's py/bc.h has the layout. */
  #identify(state) {
    const { chip } = this.processor;
    const callee = chip.readUint32(state);
    const names = chip.readUint32(chip.readUint32(callee + 4) + 8);
    let at = chip.readUint32(callee + 12);
    const number = () => {
      for (let value = 0; ; ) {
        const byte = chip.readUint8(at++);
        value = (value << 7) | (byte & 127);
        if (byte < 128) return value;
      }
    };
    const [, , place] = [number(), number(), number()]; // after its signature and its size
    return `${chip.readUint16(names)}.${chip.readUint16(names + 2 * place)}`;
  }

  #name = (number) => {
    if (!this.#names.has(number)) {
      const { chip } = this.processor;
      withoutTrace(this.processor, (call) => {
        let [text, at] = ['', call(this.symbols.qstr_str, Number(number))];
        while (chip.readUint8(at)) text += String.fromCharCode(chip.readUint8(at++));
        this.#names.set(number, text);
      });
    }
    return this.#names.get(number);
  };
}
