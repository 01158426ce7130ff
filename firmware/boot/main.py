"""Starts the firmware in the active slot. A maintenance boot ends at the prompt, for mpremote."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.app import App

micropython.kbd_intr(-1)  # else a stray 0x03 on USB ends the game; the prompt turns it on again

# Two of the watchdog's scratch registers, which a restart keeps and a power cut clears. The first
# counts the starts since the firmware last ran well: it is 0 unless a crash or a hang came before.
STARTS, MAINTENANCE = 0x4005800C, 0x40058014
REGULATOR, AT_1_15_VOLTS = 0x40064000, 0xC1  # at which the chip is rated for 200 MHz


def start() -> "App | None":
    """It returns before the app runs, to leave that all of the scarce stack."""
    import sys
    import time

    import machine

    failures, machine.mem32[STARTS] = machine.mem32[STARTS], 0
    if machine.mem32[MAINTENANCE]:
        machine.mem32[MAINTENANCE] = 0
        return None
    menu = machine.Pin(9, machine.Pin.IN, machine.Pin.PULL_UP)
    time.sleep_ms(1)  # the pull-up has to charge the wire
    if not (failures or menu.value()):  # after a crash, MENU may be the press that caused it
        return None
    machine.mem32[STARTS] = failures + 1
    with open("/slots/active") as pointer:  # its format's number, the slot, and any trial
        slot, *trial = pointer.read().split()[1:]
    del pointer  # a closed file still holds its 1 KB buffer
    news = ""
    if failures or trial:
        slot, news = __import__("recovery").choose(slot, trial, failures)
    if slot:
        machine.WDT(timeout=8388)  # its longest
        if not news:  # in case it was the speed that made the last start fail
            machine.mem32[REGULATOR] = AT_1_15_VOLTS
            time.sleep_ms(2)  # for the voltage to settle
            machine.freq(200_000_000)
        sys.path.insert(0, "/slots/" + slot)
        load = __import__("bundle").Bundle("/slots/" + slot).load
        app: App = load("batdevice.pico").build(load, news)
        if failures or trial:
            app.run(2000)
            sys.modules.pop("recovery").confirm(slot)
        return app
    return None


try:
    if app := start():
        app.run()
except Exception as error:
    import sys

    sys.modules.clear()  # makes room, if that is what ran out
    sys.path[:] = [""]
    __import__("recovery").crashed(error)
