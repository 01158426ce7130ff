// Measures MicroPython's memory from outside, as a debugger would, leaving no trace in the chip.

import { RAM_START } from './processor.mjs';

const BLOCK_BYTES = 16;
const RETURN_ADDRESS = 0x4000; // just past the ROM, where nothing can be run

/** Lets `work` call C functions, then puts RAM, cache and registers back. The core must be asleep. */
export function withoutTrace(processor, work) {
  const { chip } = processor;
  const { core } = chip;
  const [ram, registers, state] = [chip.sram.slice(), core.registers.slice(), { ...core }];
  const hidden = processor.state.slice();
  const scratch = (core.SP - 64) & ~7;
  const call = (address, argument) => {
    Object.assign(core, { PM: true, waiting: false, SP: scratch, LR: RETURN_ADDRESS | 1, PC: address });
    core.registers[0] = argument;
    while (core.PC !== RETURN_ADDRESS) {
      if (!processor.runNatively(1e6)) core.executeInstruction();
    }
    return core.registers[0];
  };
  const result = work(call, scratch);
  chip.sram.set(ram);
  processor.state.set(hidden);
  core.registers.set(registers);
  Object.assign(core, state);
  return result;
}

/** The heap's figures, were garbage collected now. */
export function measureHeap(processor, symbols) {
  return withoutTrace(processor, (call, info) => {
    call(symbols.gc_collect);
    call(symbols.gc_info, info);
    const [used, free, largest] = [4, 8, 12].map((field) => processor.chip.readUint32(info + field));
    return { used, free, largest_block: largest * BLOCK_BYTES };
  });
}

/** RAM starts as zeros, so the lowest byte that is not marks the deepest the stack has been. */
export function measureStack(chip, symbols) {
  const stack = chip.sram.subarray(symbols.__StackBottom - RAM_START, symbols.__StackTop - RAM_START);
  return { size: stack.length, deepest: stack.length - stack.findIndex((byte) => byte !== 0) };
}
