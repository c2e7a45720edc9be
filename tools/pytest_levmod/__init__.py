"""The pytest plug-in, of which `Module` is the one public name. See docs/pytest.md."""

from typing import TYPE_CHECKING

__all__ = ["Module"]

if TYPE_CHECKING:
    from pytest_levmod.driver import Module
else:

    def __getattr__(name: str) -> object:
        """Every pytest on the computer imports this package, so it imports nothing until asked."""
        if name != "Module":
            raise AttributeError(name)
        from pytest_levmod.driver import Module

        return Module
