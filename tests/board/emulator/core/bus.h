// What the processor reaches without rp2040js: memory, the cache in front of flash, and the
// parts of the single-cycle I/O block that MicroPython uses at nearly every step.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define ROM_BYTES 0x4000u
#define FLASH_START 0x10000000u
#define FLASH_BYTES (2u << 20)
#define RAM_START 0x20000000u
#define RAM_BYTES (264u << 10)
#define SIO_START 0xd0000000u

#define usually(condition) __builtin_expect(!!(condition), 1)

enum { LINE_BITS = 3, SETS = 1024 };

// RP2040 datasheet, section 2.3.1.7.
enum {
    CPUID = 0x00,
    UDIVIDEND = 0x60, UDIVISOR = 0x64, SDIVIDEND = 0x68, SDIVISOR = 0x6c,
    QUOTIENT = 0x70, REMAINDER = 0x74, DIVIDER_STATUS = 0x78,
    FIRST_SPINLOCK = 0x100, LAST_SPINLOCK = 0x17c,
};
enum { READY = 1, DIRTY = 2 };

// All that changes here, outside the registers and RAM. It starts as zeros.
typedef struct {
    uint32_t flags, masked, interrupt_pending;  // processor.mjs keeps these in step with rp2040js
    uint32_t dividend, divisor, quotient, remainder, divider_status;
    uint32_t spinlocks;
    struct { uint32_t last, other; } cache[SETS];  // which lines it holds, but not their bytes
} State;

static struct {
    uint32_t *registers;
    State *state;
    uint8_t *rom, *flash, *ram;
    uint8_t *watched;  // one for each halfword of flash
    uint32_t miss_cycles;
} chip;

static bool in_flash(uint32_t address) { return address - FLASH_START < FLASH_BYTES; }

// The cycles that a read of flash waits. The cache has 16 KB in two ways (section 2.6.3).
static uint32_t wait_for_flash(uint32_t address) {
    uint32_t line = address >> LINE_BITS;
    __auto_type set = &chip.state->cache[line % SETS];
    if (usually(set->last == line)) return 0;
    bool hit = set->other == line;
    set->other = set->last;
    set->last = line;
    return hit ? 0 : chip.miss_cycles;
}

// Each of these gives NULL unless all the bytes are there.
static uint8_t *writable(uint32_t address, uint32_t bytes) {
    return usually(address - RAM_START <= RAM_BYTES - bytes) ? chip.ram + (address - RAM_START) : NULL;
}

static const uint8_t *readable(uint32_t address, uint32_t bytes, uint32_t *cycles) {
    if (address - FLASH_START <= FLASH_BYTES - bytes) {
        *cycles += wait_for_flash(address);
        return chip.flash + (address - FLASH_START);
    }
    return address <= ROM_BYTES - bytes ? chip.rom + address : writable(address, bytes);
}

static void divide(State *s, bool is_signed) {
    int64_t dividend = is_signed ? (int64_t)(int32_t)s->dividend : s->dividend;
    int64_t divisor = is_signed ? (int64_t)(int32_t)s->divisor : s->divisor;
    s->quotient = divisor ? dividend / divisor : dividend ? -1 : 1;
    s->remainder = divisor ? dividend % divisor : dividend;
}

static uint32_t spinlock_at(uint32_t offset) {
    return offset >= FIRST_SPINLOCK && offset <= LAST_SPINLOCK ? 1u << (offset / 4 % 32) : 0;
}

// Each of these is false if the register is one that rp2040js keeps.
static bool read_sio(uint32_t address, uint32_t *value) {
    State *s = chip.state;
    uint32_t lock = spinlock_at(address - SIO_START);
    switch (address - SIO_START) {
    case CPUID: *value = 0; return true;
    case UDIVIDEND: case SDIVIDEND: *value = s->dividend; return true;
    case UDIVISOR: case SDIVISOR: *value = s->divisor; return true;
    case QUOTIENT: *value = s->quotient; s->divider_status &= ~DIRTY; return true;
    case REMAINDER: *value = s->remainder; return true;
    case DIVIDER_STATUS: *value = s->divider_status; return true;
    }
    if (lock) *value = lock & ~s->spinlocks;
    s->spinlocks |= lock;
    return lock;
}

static bool write_sio(uint32_t address, uint32_t value) {
    State *s = chip.state;
    uint32_t offset = address - SIO_START;
    switch (offset) {
    case UDIVIDEND: case SDIVIDEND: s->dividend = value; divide(s, offset == SDIVIDEND); break;
    case UDIVISOR: case SDIVISOR: s->divisor = value; divide(s, offset == SDIVISOR); break;
    case QUOTIENT: s->quotient = value; break;
    case REMAINDER: s->remainder = value; break;
    default:
        s->spinlocks &= ~spinlock_at(offset);
        return spinlock_at(offset);
    }
    s->divider_status = READY | DIRTY;
    return true;
}
