"""Writes settings.toml, and the table in docs/settings.md, from the firmware's table of keys."""

import re

from levmod_device import image, settings_text

page = image.root() / "docs/settings.md"
table = re.compile(r"\| Key \|.*\n(\|.*\n)+")
page.write_text(table.sub(settings_text.docs_table(), page.read_text("utf-8")), "utf-8")
(image.root() / "settings.toml").write_text(settings_text.stock_file(), "utf-8")
