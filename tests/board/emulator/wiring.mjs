// What is attached to the chip. Each part reports what it sees as (kind, bytes).

import { BasePeripheral, GPIOPinState } from 'rp2040js';

const SCREEN_ADDRESS = 0x3c;
const [SDA_PIN, SCL_PIN, LED_PIN] = [4, 5, 16];
const FUNCTION_I2C = 3;
const IC_RAW_INTR_STAT = 0x34;
const TX_EMPTY = 0x10;
const SHORTEST_CLOCK_NS = 2500;

// The limits of the listed LED, the WS2812B from V5 on: high and then low, for a 0 and for a 1.
const PULSE_NS = { T0H: [220, 380], T0L: [580, 1000], T1H: [580, 1000], T1L: [580, 1000] };
const ONE_BIT_NS = 480; // a longer pulse is read as 1, even when it is outside those limits
const LATCH_NS = 280_000; // the frame shows after this much silence

const [DMA_CHANNEL_BYTES, DMA_CHANNELS_END, TRANS_COUNT] = [0x40, 0x300, 0x08];

const ROSC = 0x40060; // rp2040js finds a peripheral by the top 20 bits of its address
const RANDOMBIT = 0x1c;
const ROSC_STABLE = 0x80001000;

const REGULATOR = 0x40064;
const REGULATOR_AT_RESET = 0xb1;
const FASTEST_HZ = { 1100: 133e6, 1150: 200e6 }; // as rated, by the core's millivolts

/** Reports each I2C write when its last byte is out, at the speed the firmware has set. */
export function attachScreen(chip, report, acknowledges) {
  const [bus] = chip.i2c;
  let written = null;
  let sending = false;
  const sent = chip.clock.createAlarm(() => {
    sending = false;
    bus.completeWrite(true);
  });
  bus.onConnect = (address) => {
    const wired = [SDA_PIN, SCL_PIN].every((pin) => chip.gpio[pin].functionSelect === FUNCTION_I2C);
    written = wired && address === SCREEN_ADDRESS && acknowledges() ? [] : null;
    bus.completeConnect(written !== null);
    if (!written) bus.setInterrupts(TX_EMPTY); // the SDK waits for this after a NACK
  };
  bus.onWriteByte = (byte) => {
    const bits = written.push(byte) === 1 ? 18 : 9; // the first byte follows the address
    sending = true;
    sent.schedule((bits * (bus.sclLowPeriod + bus.sclHighPeriod) * 1e9) / chip.clkSys);
  };
  bus.onStop = () => {
    if (written) report('screen', written);
    written = null;
    bus.completeStop();
  };

  // The SDK spins on this register until the byte is out: skip to the moment something happens.
  const read = bus.readUint32.bind(bus);
  bus.readUint32 = (offset) => {
    if (sending && offset === IC_RAW_INTR_STAT) chip.clock.tick(chip.clock.nanosToNextAlarm);
    return read(offset);
  };
}

/** Reports the writes that the firmware clocks out by hand, as a screen takes them off its pins. */
export function attachScreenPins(chip, report) {
  const [sda, scl] = [chip.gpio[SDA_PIN], chip.gpio[SCL_PIN]];
  const high = (level) => level !== GPIOPinState.Low;
  let [bytes, bits, roseAt] = [[], 0, -Infinity];
  scl.addListener((level, before) => {
    if (!high(level) || high(before)) return;
    if (chip.clock.nanos - roseAt < SHORTEST_CLOCK_NS) throw new Error('I2C is too fast for the screen');
    roseAt = chip.clock.nanos;
    const [byte, bit] = [Math.floor(bits / 9), bits++ % 9]; // the ninth is for the acknowledge
    if (bit < 8) bytes[byte] = (bytes[byte] << 1) | high(sda.value);
  });
  sda.addListener((level, before) => {
    if (!high(scl.value) || high(level) === high(before)) return;
    const stopped = high(level) && bytes[0] === SCREEN_ADDRESS << 1;
    if (stopped) report('screen', bytes.slice(1, Math.floor(bits / 9)));
    [bytes, bits] = [[], 0];
  });
}

/** Reports each WS2812B frame as the LEDs latch it, and tallies its pulses in `pulses`. */
export function attachLeds(chip, report, pulses) {
  const { clock } = chip;
  let [bytes, bits, bit, movedAt] = [[], 0, 0, 0];
  const latch = clock.createAlarm(() => {
    report('leds', bytes);
    [bytes, bits] = [[], 0];
  });
  const judge = (tally, ns) => {
    tally.count++;
    if (ns < tally.least || ns > tally.most) tally.out_of_spec++;
    tally.shortest = Math.min(tally.shortest, ns);
    tally.longest = Math.max(tally.longest, ns);
  };
  chip.gpio[LED_PIN].addListener((level, before) => {
    const ns = Math.round(clock.nanos - movedAt);
    if (level === GPIOPinState.High) {
      latch.cancel();
      if (bits) judge(bit ? pulses.T1L : pulses.T0L, ns); // so is a pause too short to latch
    } else if (before === GPIOPinState.High) {
      bit = ns > ONE_BIT_NS;
      judge(bit ? pulses.T1H : pulses.T0H, ns);
      bytes[bits >> 3] = (bytes[bits >> 3] << 1) | bit;
      bits++;
      latch.schedule(LATCH_NS);
    }
    movedAt = clock.nanos;
  });
}

export function noPulses() {
  const tally = ([least, most]) => ({ least, most, count: 0, out_of_spec: 0, shortest: Infinity, longest: 0 });
  return Object.fromEntries(Object.entries(PULSE_NS).map(([name, limits]) => [name, tally(limits)]));
}

/** A switch to ground on each pin: an open one reads high only if the firmware pulls it up. */
export function attachSwitches(chip, closed) {
  const settle = () => {
    for (const pin of chip.gpio) {
      const level = pin.pullupEnabled && !closed.has(pin.index);
      if (level !== pin.rawInputValue) pin.setInputValue(level);
    }
  };
  const pads = chip.peripherals[0x4001c];
  const write = pads.writeUint32.bind(pads);
  pads.writeUint32 = (offset, value) => {
    write(offset, value);
    settle();
  };
  return settle;
}

/** Calls `polled` whenever the firmware looks for keys, which it does by reading a DMA count. */
export function attachPolling({ dma }, polled) {
  const read = dma.readUint32.bind(dma);
  dma.readUint32 = (offset) => {
    if (offset < DMA_CHANNELS_END && offset % DMA_CHANNEL_BYTES === TRANS_COUNT) polled();
    return read(offset);
  };
}

/** The ring oscillator's random bit replays `noise`, high bit first, round and round. */
export function attachNoise(chip, noise) {
  const oscillator = new BasePeripheral(chip, 'ROSC');
  let taken = 0;
  oscillator.readUint32 = (offset) => {
    if (offset !== RANDOMBIT) return ROSC_STABLE;
    const bit = taken++;
    return (noise[(bit >> 3) % noise.length] >> (7 - (bit & 7))) & 1;
  };
  chip.peripherals[ROSC] = oscillator;
}

/** Gives a function that reads the core's voltage. A clock too fast for it is an error. */
export function attachRegulator(chip) {
  const regulator = new BasePeripheral(chip, 'VREG');
  let setting = REGULATOR_AT_RESET;
  const millivolts = () => (setting & 1 ? 550 + 50 * ((setting >> 4) & 15) : 0);
  regulator.readUint32 = (offset) => (offset ? 0 : setting);
  regulator.writeUint32 = (offset, value) => (setting = offset ? setting : value);
  chip.peripherals[REGULATOR] = regulator;
  chip.addClockListener((hz) => {
    if (!(hz <= FASTEST_HZ[millivolts()])) throw new Error(`${hz} Hz at ${millivolts()} mV`);
  });
  return millivolts;
}
