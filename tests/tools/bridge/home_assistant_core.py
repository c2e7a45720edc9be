"""Runs Home Assistant's core with its MQTT integration and no other, in its own Python.

Each line of stdin is a service to call, or []. The answer has every state and every warning so far.
"""

import asyncio
import json
import logging
import sys
from logging.handlers import BufferingHandler
from pathlib import Path
from types import MappingProxyType

from homeassistant import config_entries, core, loader
from homeassistant.helpers import (
    area_registry,
    device_registry,
    entity,
    entity_registry,
    frame,
    issue_registry,
    restore_state,
    template,
    translation,
)


async def start(folder, host, port):
    Path(folder, "configuration.yaml").touch()
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    for helper in (entity, frame, template, translation, device_registry):
        helper.async_setup(hass)
    await hass.config_entries.async_initialize()
    for store in (area_registry, device_registry, entity_registry, issue_registry, restore_state):
        await store.async_load(hass)
    # MQTT needs these only for its set-up pages, and they would bring in the network's discovery.
    hass.config.components.update({"http", "file_upload"})
    await hass.async_start()
    entry = config_entries.ConfigEntry(
        domain="mqtt",
        title="Test",
        data={"broker": host, "port": int(port), "protocol": "5"},
        options={},
        source="user",
        version=2,
        minor_version=1,
        unique_id=None,
        discovery_keys=MappingProxyType({}),
        subentries_data=None,
    )
    await hass.config_entries.async_add(entry)
    return hass


async def main():
    warnings = BufferingHandler(capacity=10_000)
    logging.basicConfig(level=logging.WARNING, handlers=[warnings, logging.StreamHandler()])
    hass = await start(*sys.argv[1:])
    while line := await asyncio.to_thread(sys.stdin.readline):
        if call := json.loads(line):
            await hass.services.async_call(*call, blocking=True)
        states = {
            each.entity_id: each.attributes.get("event_type") or each.state
            for each in hass.states.async_all()
        }
        said = [record.getMessage() for record in warnings.buffer]
        print(json.dumps({"states": states, "warnings": said}), flush=True)


asyncio.run(main())
