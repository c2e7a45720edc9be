"""Microchip's MCP2515 CAN controller at register level (datasheet DS20001801J).

It uses nothing that MicroPython lacks, so that it serves both interpreters. The SPI side is
select(), transfer() and `interrupting`; the bus side is hear() and speak(). Sleep, one-shot mode
and the spare pins are left out.
"""

from collections import namedtuple

Frame = namedtuple("Frame", ("id", "data", "extended", "remote"))

# Section 11, the register map.
CANSTAT, CANCTRL, TEC, REC = 0x0E, 0x0F, 0x1C, 0x1D
CNF3, CNF2, CNF1, CANINTE, CANINTF, EFLG = range(0x28, 0x2E)
TXBCTRL = (0x30, 0x40, 0x50)
RXBCTRL = (0x60, 0x70)
RXM = (0x20, 0x24)
RXF = ((0x00, 0x04), (0x08, 0x10, 0x14, 0x18))  # Those of each receive buffer.

NORMAL, LOOPBACK, LISTEN_ONLY, CONFIGURATION = 0x00, 0x40, 0x60, 0x80

# Section 12, the SPI instructions.
_WRITE, _READ, _BIT_MODIFY = 0x02, 0x03, 0x05
_LOAD_TX, _RTS, _READ_RX, _READ_STATUS, _RESET = 0x40, 0x80, 0x90, 0xA0, 0xC0

_TXREQ, _TXERR, _ABAT, _EXIDE, _SRR, _RTR, _BUKT = 0x08, 0x10, 0x10, 0x08, 0x10, 0x40, 0x04
_RXM_ANY = 0x60
_MERRF = 0x80
_TOLERANCE = 0.0158  # The most that CAN's resynchronisation can make up (section 5.4).


def _id_registers(frame: Frame) -> bytes:
    """SIDH, SIDL, EID8 and EID0."""
    sid, eid = (frame.id >> 18, frame.id & 0x3FFFF) if frame.extended else (frame.id, 0)
    sidl = (sid & 7) << 5 | _EXIDE * frame.extended | eid >> 16
    return bytes([sid >> 3, sidl, eid >> 8 & 0xFF, eid & 0xFF])


class MCP2515:
    """`overflows` counts the frames that were lost because their buffer was still full."""

    def __init__(self, crystal_hz: int) -> None:
        self.crystal_hz = crystal_hz
        self.overflows = 0
        self.reset()

    def reset(self) -> None:
        self.registers = bytearray(0x80)
        for address in RXF[0] + RXF[1]:  # Undefined, so make them what a driver least expects.
            self.registers[address : address + 4] = b"\xff\xeb\xff\xff"
        self.registers[CANCTRL] = 0x87
        self.mode = CONFIGURATION
        self.bus_off = False
        self._instruction: list[int] | None = None

    @property
    def interrupting(self) -> bool:
        """Whether INT is low."""
        return bool(self.registers[CANINTF] & self.registers[CANINTE])

    def bit_rate(self) -> float:
        cnf3, cnf2, cnf1 = self.registers[CNF3 : CNF1 + 1]
        phase1 = (cnf2 >> 3 & 7) + 1
        phase2 = (cnf3 & 7) + 1 if cnf2 & 0x80 else max(phase1, 2)
        quanta = 1 + (cnf2 & 7) + 1 + phase1 + phase2
        return self.crystal_hz / (2 * ((cnf1 & 0x3F) + 1) * quanta)

    def select(self, selected: bool) -> None:
        """CS goes low, or high."""
        done, self._instruction = self._instruction, [] if selected else None
        if done and done[0] & 0xF9 == _READ_RX:
            self.registers[CANINTF] &= ~(1 << (done[0] >> 2 & 1))

    def transfer(self, data: bytes) -> bytes:
        """Clock these bytes in, and as many out."""
        return bytes([self._shift(byte) for byte in data])

    def hear(self, frame: Frame, bit_rate: int) -> None:
        """Another node has sent a frame."""
        if self.mode not in (NORMAL, LISTEN_ONLY):
            return
        if self.bus_off:
            self.bus_off = False  # It rejoins unasked, after 128 idle spells (section 6.6).
            self.registers[TEC] = self.registers[REC] = 0
        elif self._in_step(bit_rate):
            self._count(REC, -1)
            self._accept(frame)
        else:
            self._count(REC, 1)

    def waiting(self) -> Frame | None:
        """The frame that it would send next."""
        control = self._next_buffer()
        if not control:
            return None
        sidh, sidl, eid8, eid0, dlc = self.registers[control + 1 : control + 6]
        number = sidh << 3 | sidl >> 5
        if sidl & _EXIDE:
            number = number << 18 | (sidl & 3) << 16 | eid8 << 8 | eid0
        data = bytes(self.registers[control + 6 : control + 6 + min(dlc & 0x0F, 8)])
        return Frame(number, data, bool(sidl & _EXIDE), bool(dlc & _RTR))

    def speak(self, bit_rate: int, acknowledged: bool = True) -> Frame | None:
        """Make one try at the waiting frame, and return it if it got through."""
        frame = self.waiting()
        if not frame or self.mode != NORMAL or self.bus_off:
            return None
        control = self._next_buffer()
        if acknowledged and self._in_step(bit_rate):
            self._count(TEC, -1)
            self._finish(control)
            return frame
        self.registers[control] |= _TXERR
        # A node that is merely alone stops counting once it is error-passive, and tries for ever.
        if acknowledged or self.registers[TEC] < 128:
            self.bus_off = self.registers[TEC] + 8 > 255
            self._count(TEC, 8)
        return None

    def _shift(self, byte: int) -> int:
        so_far = self._instruction
        if so_far is None:
            return 0xFF
        so_far.append(byte)
        code, count = so_far[0], len(so_far)
        if count == 1:
            if code == _RESET:
                self.reset()
            elif code & 0xF8 == _RTS:
                for n, control in enumerate(TXBCTRL):
                    if code >> n & 1:
                        self._write(control, _TXREQ, _TXREQ)
        elif code == _READ and count > 2:
            return self._read(so_far[1] + count - 3)
        elif code == _WRITE and count > 2:
            self._write(so_far[1] + count - 3, byte, 0xFF)
        elif code == _BIT_MODIFY and count == 4:
            self._write(so_far[1], byte, so_far[2])
        elif code & 0xF9 == _READ_RX:
            return self._read(RXBCTRL[code >> 2 & 1] + (6 if code & 2 else 1) + count - 2)
        elif _LOAD_TX <= code <= _LOAD_TX + 5:
            self._write(TXBCTRL[code >> 1 & 3] + (6 if code & 1 else 1) + count - 2, byte, 0xFF)
        elif code == _READ_STATUS:
            flags = self.registers[CANINTF]
            status = flags & 3
            for n, control in enumerate(TXBCTRL):
                status |= (self.registers[control] >> 3 & 1 | flags >> 1 + n & 2) << 2 + 2 * n
            return status
        return 0

    def _read(self, address: int) -> int:
        address &= 0x7F
        if address & 0x0F == CANSTAT:  # This pair repeats in every row of the map.
            return self.mode
        if address & 0x0F == CANCTRL:
            return self.registers[CANCTRL]
        if address == EFLG:
            tec, rec = self.registers[TEC], self.registers[REC]
            levels = (max(tec, rec) > 95, rec > 95, tec > 95, rec > 127, tec > 127, self.bus_off)
            return self.registers[EFLG] | sum([flag << n for n, flag in enumerate(levels)])
        if address < CNF3 and address not in (TEC, REC) and self.mode != CONFIGURATION:
            return 0  # The masks and filters are hidden.
        return self.registers[address]

    def _write(self, address: int, value: int, mask: int) -> None:
        address = CANCTRL if address & 0x0F == CANCTRL else address & 0x7F
        mask &= self._writable(address)
        self.registers[address] = self.registers[address] & ~mask | value & mask
        if self.registers[CANCTRL] & _ABAT:
            for control in TXBCTRL:
                self.registers[control] &= ~_TXREQ
        looped = self.waiting() if self.mode == LOOPBACK else None
        if looped:
            self._accept(looped)
            self._finish(self._next_buffer())
        self._change_mode()

    def _writable(self, address: int) -> int:
        if address in (CANCTRL, CANINTE, CANINTF):
            return 0xFF
        if address & 0x0F == CANSTAT or address in (TEC, REC):
            return 0
        if address <= CNF1:
            return 0xFF if self.mode == CONFIGURATION else 0
        if address == EFLG:
            return 0xC0
        if address in TXBCTRL:
            return _TXREQ | 3
        if address in RXBCTRL:
            return _RXM_ANY | (_BUKT if address == RXBCTRL[0] else 0)
        return 0xFF if address < RXBCTRL[0] else 0

    def _change_mode(self) -> None:
        if self.mode != NORMAL or not self._next_buffer():  # Waiting frames go first (section 10).
            self.mode = self.registers[CANCTRL] & 0xE0

    def _next_buffer(self) -> int:
        """Of equal priorities the highest buffer goes first, not the oldest (section 3.2)."""
        ranks = [(self.registers[c] & 3, c) for c in TXBCTRL if self.registers[c] & _TXREQ]
        return max(ranks)[1] if ranks else 0

    def _finish(self, control: int) -> None:
        self.registers[control] &= ~(_TXREQ | _TXERR)
        self.registers[CANINTF] |= 4 << TXBCTRL.index(control)
        self._change_mode()

    def _in_step(self, bit_rate: int) -> bool:
        return abs(self.bit_rate() / bit_rate - 1) <= _TOLERANCE

    def _count(self, counter: int, step: int) -> None:
        self.registers[counter] = max(0, min(255, self.registers[counter] + step))
        if step > 0:
            self.registers[CANINTF] |= _MERRF

    def _accept(self, frame: Frame) -> None:
        """Section 4: the filters choose a buffer, and RXB0 may roll over into RXB1."""
        registers = self.registers
        buffers = [n for n in (0, 1) if self._passes(frame, n)]
        if not buffers:
            return
        n = buffers[0]
        if n == 0 and registers[CANINTF] & 1 and registers[RXBCTRL[0]] & _BUKT:
            n = 1
        if registers[CANINTF] >> n & 1:
            registers[EFLG] |= 0x40 << n
            self.overflows += 1
            return
        image = bytearray(_id_registers(frame) + bytes([len(frame.data)]) + frame.data)
        if frame.remote:
            image[4 if frame.extended else 1] |= _RTR if frame.extended else _SRR
        registers[RXBCTRL[n] + 1 : RXBCTRL[n] + 1 + len(image)] = image
        registers[CANINTF] |= 1 << n

    def _passes(self, frame: Frame, n: int) -> bool:
        registers = self.registers
        if registers[RXBCTRL[n]] & _RXM_ANY == _RXM_ANY:
            return True
        seen = _id_registers(frame)
        if not frame.extended:  # The extended bits are compared with the first two data bytes.
            seen = seen[:2] + (frame.data + b"\0\0")[:2]
        mask = registers[RXM[n] : RXM[n] + 4]
        mask[1] = mask[1] & (0xE3 if frame.extended else 0xE0) | _EXIDE
        return any(
            not any((seen[i] ^ registers[at + i]) & mask[i] for i in range(4)) for at in RXF[n]
        )
