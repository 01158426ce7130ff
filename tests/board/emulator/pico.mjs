// A Raspberry Pi Pico with the box's parts attached. Time passes only in `run` and `settle`.

import { Simulator } from 'rp2040js';
import { installBootRom } from './bootrom.mjs';
import { Flash } from './flash.mjs';
import { Laptop } from './laptop.mjs';
import { clockPio } from './pio.mjs';
import { FLASH_START, Processor } from './processor.mjs';
import * as wiring from './wiring.mjs';

const WATCHDOG = 0x40058;
const MS = 1e6;
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

export class Pico {
  events = []; // [milliseconds, kind, bytes in hex]
  onSerial = () => {};
  screenAcknowledges = true;
  ledPulses = wiring.noPulses();
  #closed = new Set();
  #edges = []; // to come, as [milliseconds, pin, closed]
  #earlierBootsMs = 0;
  #lastEventMs = 0;
  #polledSinceEvent = false;

  constructor(flashContents, noise) {
    this.noise = noise;
    this.flash = new Flash(flashContents, this.#report);
    this.reset();
  }

  /** Emulated milliseconds since the emulator started, across resets. */
  get now() {
    return this.#earlierBootsMs + (this.chip?.clock.nanos ?? 0) / MS;
  }

  /** rp2040js cannot reset a whole chip, so this builds a new one around the same flash. */
  reset({ keepPower = false } = {}) {
    const scratch = keepPower ? this.chip.peripherals[WATCHDOG].scratchData : [];
    this.#earlierBootsMs = this.now;
    const chip = (this.chip = new Simulator().rp2040);
    chip.logger = SILENT;
    this.processor = new Processor(chip);
    this.flash.moveInto(chip);
    installBootRom(this.processor, this.flash);
    clockPio(chip);
    wiring.attachScreen(chip, this.#report, () => this.screenAcknowledges);
    wiring.attachScreenPins(chip, this.#report);
    wiring.attachLeds(chip, this.#report, this.ledPulses);
    wiring.attachNoise(chip, this.noise);
    wiring.attachPolling(chip, this.#reportPoll);
    this.millivolts = wiring.attachRegulator(chip);
    this.settleSwitches = wiring.attachSwitches(chip, this.#closed);

    const watchdog = chip.peripherals[WATCHDOG];
    watchdog.scratchData.set(scratch);
    watchdog.onWatchdogTrigger = () => {
      watchdog.alarm.enable = false;
      this.processor.halted = true;
    };

    this.laptop = new Laptop(chip, (bytes) => {
      this.#report('to_host', bytes);
      this.onSerial(Buffer.from(bytes));
    });
    chip.core.PC = FLASH_START;
    this.#report('boot');
  }

  setSwitch(pin, closed) {
    this.#closed[closed ? 'add' : 'delete'](pin);
    this.settleSwitches();
    this.#report(closed ? 'close' : 'open', [pin]);
  }

  /** Each is [milliseconds, pin, closed], and happens when `run` or `settle` gets that far. */
  planEdges(edges) {
    this.#edges = [...this.#edges, ...edges].sort((a, b) => a[0] - b[0]);
  }

  receive(bytes) {
    this.laptop.write(bytes);
    this.#report('from_host', bytes);
  }

  /** Returns true if nothing came in or out and the core had time to sleep. */
  run(ms) {
    const [start, { processor }] = [this.now, this];
    const asleepBefore = processor.asleepNanos;
    for (let left = ms; left > 1e-6; left = start + ms - this.now) {
      this.laptop.send();
      const toEdge = (this.#edges[0]?.[0] ?? Infinity) - this.now;
      this.processor.runUntil(this.chip.clock.nanos + Math.min(left, toEdge, 1) * MS);
      if (this.processor.halted) this.reset({ keepPower: true });
      while (this.#edges[0]?.[0] <= this.now + 1e-6) this.setSwitch(...this.#edges.shift().slice(1));
    }
    return this.#lastEventMs < start && processor.asleepNanos > asleepBefore;
  }

  /** Runs until the chip has been idle for `quietMs`, and leaves it asleep. */
  settle(quietMs, limitMs) {
    const [slice, limit] = [10, this.now + limitMs];
    for (let quiet = 0; quiet < quietMs || !this.chip.core.waiting; ) {
      if (this.now > limit) throw new Error(`still busy after ${limitMs} emulated ms`);
      if (quiet >= quietMs) this.run(0.1);
      else quiet = this.run(slice) ? quiet + slice : 0;
    }
  }

  #report = (kind, bytes = []) => {
    this.#lastEventMs = this.now;
    this.#polledSinceEvent = false;
    this.events.push([this.now, kind, Buffer.from(bytes).toString('hex')]);
  };

  /** An idle box polls every millisecond, so only the first poll after any other event is told. */
  #reportPoll = () => {
    if (!this.#polledSinceEvent) this.events.push([this.now, 'poll', '']);
    this.#polledSinceEvent = true;
  };
}
