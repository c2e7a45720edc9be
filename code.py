# levmod: CircuitPython runs this file at power-on. The firmware is in lib/levmod.

# An installation of compiled files names their folders here. With none, the source runs.
COMPILED: list[str] = []

if __name__ == "__main__":
    import sys

    from supervisor import RunReason, runtime

    # A computer writes to the drive on mounting it, and a restart now would lose the self-test.
    runtime.autoreload = runtime.run_reason != RunReason.STARTUP
    # Source that was copied over a compiled installation can still use that one's drivers.
    sys.path[:] = COMPILED + sys.path + ["/lib/levmod/compiled"]
    try:
        try:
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
