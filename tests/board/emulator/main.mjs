// Usage: node main.mjs FLASH_FILE SYMBOLS_FILE NOISE_HEX
//
// Takes one JSON command a line on stdin, as [name, ...arguments], and answers each on stdout.
// The Pico's USB serial port is a TCP port on loopback.

import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import readline from 'node:readline';
import { measureHeap, measureStack } from './memory.mjs';
import { Pico } from './pico.mjs';
import { Profiler } from './profiler.mjs';

console.warn = () => {}; // rp2040js remarks on each read of the absent second core's FIFO

const [flashFile, symbolsFile, noise] = process.argv.slice(2);
const symbols = {};
for (const line of fs.readFileSync(symbolsFile, 'utf8').split('\n')) {
  const [address, , name] = line.split(' ');
  symbols[name] = parseInt(address, 16);
}
const pico = new Pico(fs.readFileSync(flashFile), Buffer.from(noise, 'hex'));

const server = net.createServer({ noDelay: true }, (socket) => {
  socket.on('data', (bytes) => pico.receive(bytes));
  socket.on('error', () => socket.destroy());
  pico.onSerial = (bytes) => socket.writable && socket.write(bytes);
});
await once(server.listen(0, '127.0.0.1'), 'listening');

// A host tool cannot step the chip, so for those it runs by itself, resting while it is idle.
let running = false;
function runFreely() {
  if (!running) return;
  if (pico.run(1)) setTimeout(runFreely, 1);
  else setImmediate(runFreely);
}

let profiler;

const commands = {
  port: () => server.address().port,
  run: (ms) => pico.run(ms),
  settle: (quietMs, limitMs) => pico.settle(quietMs, limitMs),
  run_freely: (on) => ((running = on), runFreely()),
  set_switch: (pin, closed) => pico.setSwitch(pin, closed),
  plan_edges: (edges) => pico.planEdges(edges),
  set_erase_ms: (ms) => void (pico.flash.eraseMs = ms),
  set_screen_acknowledges: (on) => void (pico.screenAcknowledges = on),
  set_laptop: (state) => pico.laptop.become(state),
  send: (hex) => pico.receive(Buffer.from(hex, 'hex')),
  led_pulses: () => pico.ledPulses,
  power_cycle: () => pico.reset(),
  save_flash: (file) => fs.writeFileSync(file, pico.flash.bytes),
  load_flash: (file) => pico.flash.bytes.set(fs.readFileSync(file)),
  core: () => ({ mhz: pico.chip.clkSys / 1e6, millivolts: pico.millivolts() }),
  heap: () => measureHeap(pico.processor, symbols),
  start_profile: () => void (profiler = new Profiler(pico.processor, symbols)),
  profile: () => profiler.take(),
  stack: () => measureStack(pico.chip, symbols),
};

for await (const line of readline.createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  const reply = {};
  try {
    reply.result = commands[name](...values);
  } catch (error) {
    reply.error = error.stack;
  }
  console.log(JSON.stringify({ ...reply, now: pico.now, events: pico.events.splice(0) }));
}
process.exit();
