// Executes ARMv6-M instructions, with rp2040js's cycle counts.
//
// An instruction that needs a peripheral, an exception or sleep is left to rp2040js, unexecuted.

#include "bus.h"

enum { SP = 13, LR = 14, PC = 15 };
enum { LSL, LSR, ASR, ROR };
enum { PRIMASK = 16 };

typedef enum { DONE, WATCHED, LEFT } Outcome;

typedef struct {
    uint32_t *r;
    uint32_t next;  // the address of the halfword after the one that was last fetched
    uint32_t cycles;  // `run` counts the first of each instruction, and the instruction its others
    bool n, z, c, v;
} Core;

static uint32_t field(uint32_t op, int lowest, int bits) { return op >> lowest & ((1u << bits) - 1); }

static uint32_t signed_from(uint32_t value, int bits) {
    return (int32_t)(value << (32 - bits)) >> (32 - bits);
}

static uint32_t tested(Core *core, uint32_t value) {
    core->n = value >> 31;
    core->z = !value;
    return value;
}

static uint32_t add(Core *core, uint32_t a, uint32_t b, bool carry) {
    uint64_t sum = (uint64_t)a + b + carry;
    core->c = sum >> 32;
    core->v = (uint32_t)((a ^ sum) & (b ^ sum)) >> 31;
    return tested(core, sum);
}

static uint32_t subtract(Core *core, uint32_t a, uint32_t b) { return add(core, a, ~b, true); }

static uint32_t shift(Core *core, int kind, uint32_t value, uint32_t by) {
    if (!by) return tested(core, value);
    by = kind == ROR ? (by - 1) % 32 + 1 : by < 33 ? by : 33;
    if (kind == LSL) {
        core->c = (uint64_t)value << by >> 32 & 1;
        return tested(core, (uint64_t)value << by);
    }
    uint32_t coming_in = kind == ROR ? value : kind == ASR ? -(value >> 31) : 0;
    int64_t wide = (uint64_t)coming_in << 32 | value;
    core->c = wide >> (by - 1) & 1;
    return tested(core, wide >> by);
}

static bool holds(const Core *core, uint32_t condition) {
    bool negated = condition & 1;
    switch (condition >> 1) {
    case 0: return core->z != negated;
    case 1: return core->c != negated;
    case 2: return core->n != negated;
    case 3: return core->v != negated;
    case 4: return (core->c && !core->z) != negated;
    case 5: return (core->n == core->v) != negated;
    default: return (core->n == core->v && !core->z) != negated;
    }
}

static bool fetch(Core *core, uint16_t *halfword) {
    uint32_t address = core->next;
    core->next += 2;
    if (usually(in_flash(address))) {
        core->cycles += wait_for_flash(address);
        memcpy(halfword, chip.flash + (address - FLASH_START), 2);
        return true;
    }
    const uint8_t *bytes = readable(address, 2, &core->cycles);
    if (bytes) memcpy(halfword, bytes, 2);
    return bytes;
}

static Outcome jump(Core *core, uint32_t address) {
    core->next = address & ~1;
    core->cycles++;
    return in_flash(address) && chip.watched[(address - FLASH_START) / 2] ? WATCHED : DONE;
}

static bool ends_an_exception(uint32_t address) { return address >> 28 == 15; }

static Outcome load(Core *core, uint32_t *to, uint32_t address, int width, bool is_signed) {
    if (address % width) return LEFT;
    const uint8_t *bytes = readable(address, width, &core->cycles);
    if (!bytes) return width == 4 && read_sio(address, to) ? DONE : LEFT;
    uint32_t value = 0;
    memcpy(&value, bytes, width);
    *to = is_signed ? signed_from(value, 8 * width) : value;
    core->cycles++;
    return DONE;
}

static Outcome store(Core *core, uint32_t value, uint32_t address, int width) {
    if (address % width) return LEFT;
    uint8_t *bytes = writable(address, width);
    if (!bytes) return width == 4 && write_sio(address, value) ? DONE : LEFT;
    memcpy(bytes, &value, width);
    core->cycles++;
    return DONE;
}

// The words in RAM for a list of registers, which has a bit for each, or NULL.
static uint32_t *words_for(uint32_t list, uint32_t address) {
    return address % 4 ? NULL : (uint32_t *)writable(address, 4 * __builtin_popcount(list));
}

static void move_all(Core *core, uint32_t list, uint32_t *words, bool loading) {
    for (; list; list &= list - 1, words++, core->cycles++) {
        uint32_t *each = &core->r[__builtin_ctz(list)];
        if (loading) *each = *words;
        else *words = *each;
    }
}

static Outcome move_several(Core *core, uint32_t base, uint32_t list, bool loading) {
    uint32_t *words = words_for(list, core->r[base]);
    if (!words) return LEFT;
    move_all(core, list, words, loading);
    if (!(list >> base & 1)) core->r[base] += 4 * __builtin_popcount(list);
    return DONE;
}

static Outcome push(Core *core, uint32_t list, bool with_link) {
    uint32_t all = list | with_link << LR, lowest = core->r[SP] - 4 * __builtin_popcount(all);
    uint32_t *words = words_for(all, lowest);
    if (!words) return LEFT;
    move_all(core, all, words, false);
    core->cycles -= with_link;
    core->r[SP] = lowest;
    return DONE;
}

static Outcome pop_and_return(Core *core, uint32_t list) {
    uint32_t count = __builtin_popcount(list), *words = words_for(list | 1 << PC, core->r[SP]);
    if (!words || ends_an_exception(words[count])) return LEFT;
    move_all(core, list, words, true);
    core->r[SP] += 4 * (count + 1);
    core->cycles++;
    return jump(core, words[count]);
}

// rp2040js takes an interrupt that unmasking lets in.
static Outcome mask_interrupts(bool masked) {
    if (!masked && chip.state->interrupt_pending) return LEFT;
    chip.state->masked = masked;
    return DONE;
}

static Outcome high_registers(Core *core, uint32_t op) {
    uint32_t to = field(op, 7, 1) << 3 | field(op, 0, 3), from = field(op, 3, 4);
    uint32_t value = core->r[from];
    if (from == PC) return LEFT;
    switch (field(op, 8, 2)) {
    case 0:  // ADD
        if (to == PC) return LEFT;
        value += core->r[to];
        break;
    case 1:  // CMP
        if (to == PC) return LEFT;
        subtract(core, core->r[to], value);
        return DONE;
    case 2:  // MOV
        if (to == PC) return jump(core, value);
        break;
    case 3:  // BX and BLX. rp2040js has its own reading of BLX LR.
        if (to & 7 || op == 0x47f0 || ends_an_exception(value)) return LEFT;
        if (to) core->r[LR] = core->next | 1;
        return jump(core, value);
    }
    core->r[to] = to == SP ? value & ~3 : value;
    return DONE;
}

static Outcome two_halfwords(Core *core, uint32_t op) {
    uint16_t second;
    if (!fetch(core, &second)) return LEFT;
    if ((second & 0xd000) == 0xd000) {  // BL
        uint32_t sign = field(op, 10, 1);
        uint32_t i1 = field(second, 13, 1) == sign, i2 = field(second, 11, 1) == sign;
        uint32_t high = sign << 12 | i1 << 11 | i2 << 10 | field(op, 0, 10);
        core->r[LR] = core->next | 1;
        core->cycles++;
        return jump(core, core->next + signed_from(high << 12 | field(second, 0, 11) << 1, 25));
    }
    if (op == 0xf3ef && (second & 0xf8ff) == (0x8000 | PRIMASK)) {  // MRS
        core->r[field(second, 8, 3)] = chip.state->masked;
    } else if ((op & 0xfff8) == 0xf380 && second == (0x8800 | PRIMASK)) {  // MSR
        if (mask_interrupts(core->r[op & 7] & 1) == LEFT) return LEFT;
    } else if (op != 0xf3bf || second != 0x8f5f) {  // DMB has nothing to wait for
        return LEFT;
    }
    core->cycles += 2;
    return DONE;
}

// The operands, where an instruction has them: low registers, and two sizes of number.
#define D r[field(op, 0, 3)]
#define N r[field(op, 3, 3)]
#define M r[field(op, 6, 3)]
#define TOP r[field(op, 8, 3)]
#define FIVE field(op, 6, 5)
#define EIGHT field(op, 0, 8)

// The instructions from one opcode up to another. One table of ten bits tells nearly all apart.
#define FROM(first, end) case (first) >> 6 ... ((end) >> 6) - 1
#define AT(opcode) case (opcode) >> 6

static Outcome execute(Core *core) {
    uint32_t *r = core->r;
    uint16_t op;
    if (!fetch(core, &op)) return LEFT;
    uint32_t pc = core->next + 2;  // as instructions see it
    switch (op >> 6) {
    FROM(0x0000, 0x0800): D = shift(core, LSL, N, FIVE); break;
    FROM(0x0800, 0x1000): D = shift(core, LSR, N, FIVE ? FIVE : 32); break;
    FROM(0x1000, 0x1800): D = shift(core, ASR, N, FIVE ? FIVE : 32); break;
    FROM(0x1800, 0x1a00): D = add(core, N, M, false); break;
    FROM(0x1a00, 0x1c00): D = subtract(core, N, M); break;
    FROM(0x1c00, 0x1e00): D = add(core, N, FIVE & 7, false); break;
    FROM(0x1e00, 0x2000): D = subtract(core, N, FIVE & 7); break;
    FROM(0x2000, 0x2800): TOP = tested(core, EIGHT); break;
    FROM(0x2800, 0x3000): subtract(core, TOP, EIGHT); break;
    FROM(0x3000, 0x3800): TOP = add(core, TOP, EIGHT, false); break;
    FROM(0x3800, 0x4000): TOP = subtract(core, TOP, EIGHT); break;

    AT(0x4000): D = tested(core, D & N); break;
    AT(0x4040): D = tested(core, D ^ N); break;
    AT(0x4080): D = shift(core, LSL, D, N & 255); break;
    AT(0x40c0): D = shift(core, LSR, D, N & 255); break;
    AT(0x4100): D = shift(core, ASR, D, N & 255); break;
    AT(0x4140): D = add(core, D, N, core->c); break;
    AT(0x4180): D = add(core, D, ~N, core->c); break;
    AT(0x41c0): D = shift(core, ROR, D, N & 255); break;
    AT(0x4200): tested(core, D & N); break;
    AT(0x4240): D = subtract(core, 0, N); break;
    AT(0x4280): subtract(core, D, N); break;
    AT(0x42c0): add(core, D, N, false); break;
    AT(0x4300): D = tested(core, D | N); break;
    AT(0x4340): D = tested(core, D * N); break;
    AT(0x4380): D = tested(core, D & ~N); break;
    AT(0x43c0): D = tested(core, ~N); break;
    FROM(0x4400, 0x4800): return high_registers(core, op);

    FROM(0x4800, 0x5000): return load(core, &TOP, (pc & ~3) + 4 * EIGHT, 4, false);
    FROM(0x5000, 0x5200): return store(core, D, N + M, 4);
    FROM(0x5200, 0x5400): return store(core, D, N + M, 2);
    FROM(0x5400, 0x5600): return store(core, D, N + M, 1);
    FROM(0x5600, 0x5800): return load(core, &D, N + M, 1, true);
    FROM(0x5800, 0x5a00): return load(core, &D, N + M, 4, false);
    FROM(0x5a00, 0x5c00): return load(core, &D, N + M, 2, false);
    FROM(0x5c00, 0x5e00): return load(core, &D, N + M, 1, false);
    FROM(0x5e00, 0x6000): return load(core, &D, N + M, 2, true);
    FROM(0x6000, 0x6800): return store(core, D, N + 4 * FIVE, 4);
    FROM(0x6800, 0x7000): return load(core, &D, N + 4 * FIVE, 4, false);
    FROM(0x7000, 0x7800): return store(core, D, N + FIVE, 1);
    FROM(0x7800, 0x8000): return load(core, &D, N + FIVE, 1, false);
    FROM(0x8000, 0x8800): return store(core, D, N + 2 * FIVE, 2);
    FROM(0x8800, 0x9000): return load(core, &D, N + 2 * FIVE, 2, false);
    FROM(0x9000, 0x9800): return store(core, TOP, r[SP] + 4 * EIGHT, 4);
    FROM(0x9800, 0xa000): return load(core, &TOP, r[SP] + 4 * EIGHT, 4, false);

    FROM(0xa000, 0xa800): TOP = (pc & ~3) + 4 * EIGHT; break;
    FROM(0xa800, 0xb000): TOP = r[SP] + 4 * EIGHT; break;
    FROM(0xb000, 0xb080): r[SP] += 4 * field(op, 0, 7); break;
    FROM(0xb080, 0xb100): r[SP] -= 4 * field(op, 0, 7); break;
    AT(0xb200): D = (int16_t)N; break;
    AT(0xb240): D = (int8_t)N; break;
    AT(0xb280): D = (uint16_t)N; break;
    AT(0xb2c0): D = (uint8_t)N; break;
    FROM(0xb400, 0xb600): return push(core, EIGHT, field(op, 8, 1));
    AT(0xb640): return (op & ~0x10) == 0xb662 ? mask_interrupts(op & 0x10) : LEFT;  // CPS
    AT(0xba00): D = __builtin_bswap32(N); break;
    FROM(0xbc00, 0xbd00): return move_several(core, SP, EIGHT, true);
    FROM(0xbd00, 0xbe00): return pop_and_return(core, EIGHT);
    AT(0xbf40): return op == 0xbf40 ? DONE : LEFT;  // SEV, for a second core that is not there
    FROM(0xc000, 0xc800): return move_several(core, field(op, 8, 3), EIGHT, false);
    FROM(0xc800, 0xd000): return move_several(core, field(op, 8, 3), EIGHT, true);

    FROM(0xd000, 0xde00):
        return holds(core, field(op, 8, 4)) ? jump(core, pc + 2 * signed_from(op, 8)) : DONE;
    FROM(0xe000, 0xe800): return jump(core, pc + 2 * signed_from(op, 11));
    FROM(0xf000, 0xf800): return two_halfwords(core, op);
    default: return LEFT;
    }
    return DONE;
}

// Runs until the cycles are spent, a jump lands on a watched address, or an instruction is left.
// Returns the cycles used. Inlining all of it lets the compiler keep `core` in registers.
__attribute__((flatten)) static uint32_t run(uint32_t budget) {
    uint32_t *r = chip.registers, flags = chip.state->flags;
    Core core = {r, r[PC] & ~1, 0, flags >> 31 & 1, flags >> 30 & 1, flags >> 29 & 1, flags >> 28 & 1};
    for (Outcome outcome = DONE; outcome == DONE && core.cycles < budget;) {
        uint32_t address = core.next;
        outcome = execute(&core);
        if (outcome == LEFT) core.next = address;
        else core.cycles++;
    }
    r[PC] = core.next;
    chip.state->flags = (uint32_t)(core.n << 3 | core.z << 2 | core.c << 1 | core.v) << 28;
    return core.cycles;
}
