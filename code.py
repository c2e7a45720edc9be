# levmod: CircuitPython runs this file at power-on. The firmware is in lib/levmod.

# An installation of compiled files names the firmware's folder here. With none, the source runs.
COMPILED = ""
DRIVERS = "/lib/levmod/compiled"  # Source that was copied over such an installation can use these.

if __name__ == "__main__":
    import os
    import sys

    from supervisor import RunReason, runtime

    # A computer writes to the drive on mounting it, and a restart now would lose the self-test.
    runtime.autoreload = runtime.run_reason != RunReason.STARTUP
    sys.path[:] = ["", DRIVERS] if COMPILED else sys.path + [DRIVERS]
    try:
        try:
            if COMPILED:
                os.chdir(COMPILED)  # The board keeps each file's path in RAM, so make them short.
            from levmod.main import main
        except Exception as error:
            if COMPILED:
                __import__("levmod_refused").name_for_ever(error)
            raise
        main()
    except (Exception, KeyboardInterrupt):
        # Not on the way out for a reload: turning autoreload on cancels one that is pending.
        if not runtime.autoreload:
            runtime.autoreload = True
        raise
