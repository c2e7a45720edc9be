"""What the page is shown and what its messages do, whichever transport carries them.

The one-file site runs these on MicroPython. So they use no threads, asyncio, files, `match`,
dataclasses, enum or re.
"""
