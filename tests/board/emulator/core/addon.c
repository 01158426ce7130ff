// The processor as an add-on for Node.js. Only processor.mjs calls it.

#include <node_api.h>

#include "thumb.h"

typedef struct { napi_value at[7]; } Arguments;

static Arguments arguments_of(napi_env env, napi_callback_info call, size_t count) {
    Arguments arguments;
    napi_get_cb_info(env, call, &count, arguments.at, NULL, NULL);
    return arguments;
}

static void *contents(napi_env env, napi_value typed_array) {
    void *bytes;
    napi_get_typedarray_info(env, typed_array, NULL, NULL, &bytes, NULL, NULL);
    return bytes;
}

static uint32_t from_js(napi_env env, napi_value number) {
    uint32_t value;
    napi_get_value_uint32(env, number, &value);
    return value;
}

static napi_value to_js(napi_env env, uint32_t value) {
    napi_value number;
    napi_create_uint32(env, value, &number);
    return number;
}

// attach(registers, state, rom, flash, ram, watched, missCycles). The caller keeps the arrays alive.
static napi_value attach(napi_env env, napi_callback_info call) {
    Arguments given = arguments_of(env, call, 7);
    chip.registers = contents(env, given.at[0]);
    chip.state = contents(env, given.at[1]);
    chip.rom = contents(env, given.at[2]);
    chip.flash = contents(env, given.at[3]);
    chip.ram = contents(env, given.at[4]);
    chip.watched = contents(env, given.at[5]);
    chip.miss_cycles = from_js(env, given.at[6]);
    return NULL;
}

// run(budget) gives the cycles used.
static napi_value run_for(napi_env env, napi_callback_info call) {
    return to_js(env, run(from_js(env, arguments_of(env, call, 1).at[0])));
}

// waitForFlash(address, length) gives the cycles that reading these bytes waits.
static napi_value wait_for_bytes(napi_env env, napi_callback_info call) {
    Arguments given = arguments_of(env, call, 2);
    uint32_t address = from_js(env, given.at[0]), end = address + from_js(env, given.at[1]);
    uint32_t cycles = 0;
    for (uint32_t line = address >> LINE_BITS; line << LINE_BITS < end; line++) {
        cycles += wait_for_flash(line << LINE_BITS);
    }
    return to_js(env, cycles);
}

static napi_value flush_cache(napi_env env, napi_callback_info call) {
    memset(chip.state->cache, 0, sizeof chip.state->cache);
    return NULL;
}

NAPI_MODULE_INIT() {
    napi_property_descriptor all[] = {
        {"attach", .method = attach},
        {"run", .method = run_for},
        {"waitForFlash", .method = wait_for_bytes},
        {"flushCache", .method = flush_cache},
        {"stateWords", .value = to_js(env, sizeof(State) / 4)},
    };
    napi_define_properties(env, exports, sizeof all / sizeof *all, all);
    return exports;
}
