// The native processor against rp2040js's interpreter, with seeded operands.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Simulator } from 'rp2040js';
import { FLASH_START, Processor, RAM_START } from './processor.mjs';

const PC = FLASH_START + 0x102;
const WINDOW = 2048;
const EDGES = [0, 1, 4, 31, 32, 33, 64, 0x7fffffff, 0x80000000, 0xffffffff];
const SIO = 0xd0000000;
const [NOP, BKPT, LOAD, STORE] = [0x46c0, 0xbe00, 0x6808, 0x6008]; // the last two move r0 at [r1]

let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0);
const below = (limit) => (random() >>> 8) % limit;
const anyOf = (list) => list[below(list.length)];
const pointer = () => RAM_START + 256 + 4 * below(64);
const operand = () => anyOf([random, pointer, () => anyOf(EDGES)])();

/** `compare` runs the instruction at PC on both, and says whether the native one took it. */
function bothProcessors() {
  const chip = new Simulator().rp2040;
  const { core } = chip;
  const processor = new Processor(chip, 0); // rp2040js's flash takes no time
  const ram = chip.sram.subarray(0, WINDOW);
  const contents = ram.map(() => below(256));
  chip.flash.set(contents);
  chip.logger = { info() {} };
  const compare = (halfwords, first = []) => {
    chip.flash16.set(halfwords, (PC - FLASH_START) / 2);
    const registers = Object.assign([...Array.from({ length: 13 }, operand), pointer(), operand(), PC], first);
    const flags = { APSR: random(), PM: below(2) === 1 };
    const outcome = (execute) => {
      ram.set(contents);
      Object.assign(core, flags).registers.set(registers);
      return `${execute()} ${core.registers} ${core.APSR} ${core.PM} ${Buffer.from(ram).latin1Slice()}`;
    };
    const got = outcome(() => processor.runNatively(1));
    if (got.startsWith('0 ')) return false;
    const wanted = outcome(() => core.executeInstruction());
    if (got !== wanted) assert.fail(`${halfwords} on ${registers}:\n${got.slice(0, 200)}\n${wanted.slice(0, 200)}`);
    return true;
  };
  return { chip, processor, compare };
}

test('every first halfword has the same effect and cycles on both', () => {
  const { compare } = bothProcessors();
  let compared = 0;
  for (let opcode = 0; opcode < 0x10000; opcode++) {
    for (let trial = opcode >> 10 === 0x10 ? 64 : 2; trial > 0; trial--) {
      compared += compare([opcode, 0xd000 | below(0x3000)]);
    }
  }
  assert.ok(compared > 100_000, `only ${compared} cases were run natively`);
});

test('so do the barrier, and reading and writing the mask of interrupts', () => {
  const { compare } = bothProcessors();
  for (let trial = 0; trial < 100; trial++) {
    for (const halfwords of [[0xf3bf, 0x8f5f], [0xf3ef, 0x8010 | (below(8) << 8)], [0xf380 | below(8), 0x8810]]) {
      assert.ok(compare(halfwords));
    }
  }
});

test('the divider and the spinlocks answer alike, whatever was done to them before', () => {
  const { compare } = bothProcessors();
  const written = [0x60, 0x64, 0x68, 0x6c, 0x70, 0x74, 0x100, 0x104, 0x17c];
  assert.ok(compare([STORE], [7, SIO + 0x64]));
  for (let trial = 0; trial < 5000; trial++) {
    assert.ok(compare([STORE], [operand(), SIO + anyOf(written)]));
    assert.ok(compare([LOAD], [0, SIO + anyOf([0, 0x78, ...written])]));
  }
});

test('unmasking is left to rp2040js while an interrupt waits', () => {
  const { chip, compare } = bothProcessors();
  Object.assign(chip.core, { pendingInterrupts: 1, enabledInterrupts: 1 });
  assert.deepEqual([compare([0xb662]), compare([0xf380, 0x8810], [0])], [false, false]);
});

test('runs with branches and loops do the same, in the same cycles', () => {
  const { chip, processor } = bothProcessors();
  const { core } = chip;
  const LENGTH = 12;
  const branch = (at) => 0xd000 | (below(14) << 8) | ((below(LENGTH) - at - 2) & 255);
  for (let trial = 0; trial < 2000; trial++) {
    // Shifts, sums and comparisons lie below 0x4000.
    const program = Array.from({ length: LENGTH }, (_, at) => (below(3) ? below(0x4000) : branch(at)));
    chip.flash16.set([...program, BKPT]);
    const registers = [...Array.from({ length: 15 }, operand), FLASH_START];
    const state = () => `${core.registers} ${core.APSR}`;
    Object.assign(core, { APSR: 0 }).registers.set(registers);
    const cycles = processor.runNatively(60);
    const got = state();
    Object.assign(core, { APSR: 0 }).registers.set(registers);
    let interpreted = 0;
    while (interpreted < cycles) interpreted += core.executeInstruction();
    assert.deepEqual([cycles, got], [interpreted, state()], program.map((op) => op.toString(16)).join(' '));
  }
});

test('a watcher is told of each call that lands on its address', () => {
  const { chip, processor } = bothProcessors();
  const [CALL, RETURN] = [0x4788, 0x4770]; // blx r1 and bx lr
  chip.flash16.set([CALL, CALL, BKPT, RETURN]);
  Object.assign(chip.core.registers, { 1: FLASH_START + 7, 15: FLASH_START });
  const links = [];
  processor.watch(FLASH_START + 6, () => links.push(chip.core.LR - FLASH_START));
  processor.runNatively(100);
  assert.deepEqual(links, [3, 5]);
});

test('code and data in flash cost 56 cycles a line, until two others take their set', () => {
  const chip = new Simulator().rp2040;
  const processor = new Processor(chip);
  chip.flash16.set([NOP, NOP, NOP, NOP, LOAD, BKPT]);
  const misses = (offset) => {
    Object.assign(chip.core.registers, { 1: FLASH_START + offset, 15: FLASH_START });
    return (processor.runNatively(1000) - 6) / 56;
  };
  const WAY = 8192;
  assert.deepEqual([64, 68, 64 + WAY, 64, 64 + 2 * WAY, 64, 64 + WAY].map(misses), [3, 0, 1, 0, 1, 0, 1]);
  processor.flushCache();
  assert.equal(misses(64), 3);
});
