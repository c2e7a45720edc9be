"""The files in controllers/, which users copy one by one, and which are therefore no package."""

from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType

from levmod_device import image


def load(name: str) -> ModuleType:
    """Such as "uart/controller.py"."""
    path = image.root() / "controllers" / name
    spec = spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
