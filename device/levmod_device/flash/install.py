"""Checks that a plan can be carried out, carries it out, and checks that it was."""

from collections.abc import Callable, Mapping

from levmod_device import image
from levmod_device.errors import DeviceError
from levmod_device.flash import macos
from levmod_device.flash.folder import Folder
from levmod_device.flash.manifest import Manifest
from levmod_device.flash.plan import Change, InstallPlan, Keep, Remove, Write, shortage

_AGAIN = "run levmod flash again to finish"


def install(
    folder: Folder,
    files: Mapping[str, bytes],
    *,
    on_board: bool,
    dry_run: bool,
    advance: Callable[[float], None],
) -> InstallPlan:
    source = Manifest().adding(image.files(), finished=True)
    plan = InstallPlan(folder, files, source, on_board)
    if not plan.steps:
        return plan
    if folder.root.exists():  # A dry run may be for a folder that is yet to be made.
        _refuse_unless_possible(folder, plan)
    if dry_run:
        for line in filter(None, map(str, plan.steps)):
            print(line)
        return plan
    try:
        for done, step in enumerate(plan.steps):
            advance(done / len(plan.steps))
            if str(step):
                print(step)
            _apply(step, folder)
        _verify(InstallPlan(folder, files, source, on_board).steps, folder)
    except KeyboardInterrupt:
        raise KeyboardInterrupt(
            f"interrupted, so levmod is only half installed on {folder.root}; {_AGAIN}"
        ) from None
    except DeviceError as error:
        if on_board and macos.delays_writes():
            raise DeviceError(f"{error}. If it fails again, {macos.REMEDY}") from None
        raise
    return plan


def _apply(step: Change, folder: Folder) -> None:
    try:
        match step:
            case Write():
                folder.write(step.name, step.data)
            case Keep():
                folder.rename(step.name, step.backup)
            case Remove():
                folder.remove(step.name)
    except OSError as error:
        raise DeviceError(
            f"stopped at {folder.root / step.name}: {error.strerror}; {_AGAIN}"
        ) from None


def _verify(left: list[Change], folder: Folder) -> None:
    """`left` is what a new plan would still do."""
    if left:
        names = [step.name for step in left if str(step)] or [left[0].name]
        raise DeviceError(f"{folder.root / names[0]} did not read back as written; {_AGAIN}")


def _refuse_unless_possible(folder: Folder, plan: InstallPlan) -> None:
    if not folder.writable():
        raise DeviceError(
            f"{folder.root} is read-only; replug the board. If it stays so, either its boot.py"
            " remounts the drive or the drive is damaged"
        )
    if cause := shortage(folder, plan.steps, folder.free()):
        raise DeviceError(f"{folder.root} {cause}")
