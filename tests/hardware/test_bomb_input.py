"""The bomb's 5 V input in ngspice, which comes with KiCad, under good and mistaken supplies.

The parts and nets are the netlist's. The models are simple ones fitted to the datasheets' figures,
and the fuse is a resistor that never blows.
"""

import ctypes
import ctypes.util

import pytest

from levmod_hardware.circuit import netlist

LIBRARY = ctypes.util.find_library("ngspice")
if not LIBRARY:
    pytest.skip("needs ngspice's library", allow_module_level=True)

# Each maker's legs, in the order of the pads. Q2's thresholds and U3's references are the limits.
MODELS = """
.subckt SUP53P06 g d s
M1 d g s s channel
D1 d s body
Cgs g s 3.2n
Cgd g d 0.3n
.model channel pmos vto={threshold} kp=25 rd=0.012
.model body d is=1e-11 rs=0.01
.ends
.subckt 2N3906 e b c
Q1 c b e small
.model small pnp is=1e-14 bf=100 cje=10p cjc=4p
.ends
.subckt TL431A r a k
Iref r a 2u
Bon on 0 v=0.5+0.5*tanh((v(r,a)-{reference})*500)
Rlag on lag 1k
Clag lag 0 2n
Bsink k a i=0.3m*tanh(v(k,a))+v(lag)*max(v(k,a)-1.9,0)/10
.ends
.subckt 1N5822 k a
D1 a k schottky
.model schottky d is=1e-5 rs=0.04 cjo=250p
.ends
"""
CORNERS = [(-1, 2.470), (-1, 2.520), (-3, 2.470), (-3, 2.520)]
FUSE_OHMS, LEAD_OHMS = 0.096, 0.2


class Vector(ctypes.Structure):
    _fields_ = (
        *(("name", ctypes.c_char_p), ("type", ctypes.c_int), ("flags", ctypes.c_short)),
        *(("real", ctypes.POINTER(ctypes.c_double)), ("complex", ctypes.c_void_p)),
        ("length", ctypes.c_int),
    )


SPICE = ctypes.CDLL(LIBRARY)
SPICE.ngGet_Vec_Info.restype = ctypes.POINTER(Vector)
QUIET = ctypes.CFUNCTYPE(ctypes.c_int)(lambda: 0)
SPICE.ngSpice_Init(QUIET, QUIET, QUIET, None, None, None, None)


def elements(parts):
    for ref, part in parts.items():
        nets = " ".join(net for _, net in part.pins)
        if ref == "J3":
            yield f"Vplug lead {part.net('+')} 0"
        elif ref == "F1":
            yield f"RF1 {nets} {FUSE_OHMS}"
        else:
            yield f"{'' if ref[0] in 'RC' else 'X'}{ref} {nets} {part.value}"


def switch_on(volts, rise, corner, load=10, parts=netlist.BOMB_INPUT):
    """The times, the voltage that reaches the module, and the current through the fuse."""
    lines = [
        "bomb input",
        *MODELS.format(threshold=corner[0], reference=corner[1]).splitlines(),
        *elements(parts),
        f"Vbomb bomb 0 pwl(0 0 1m 0 {0.001 + rise} {volts})",
        f"Rlead bomb lead {LEAD_OHMS}",
        *("Cload BOMB_5V 0 200u", f"Rload BOMB_5V 0 {load}"),
        *(f".tran 100u {rise + 0.5}", ".end"),
    ]
    SPICE.ngSpice_Circ((ctypes.c_char_p * (len(lines) + 1))(*map(str.encode, lines)))
    SPICE.ngSpice_Command(b"run")
    found = []
    for name in (b"time", b"bomb_5v", b"vplug#branch"):
        vector = SPICE.ngGet_Vec_Info(name).contents
        found.append(vector.real[: vector.length])
    assert found[0][-1] == pytest.approx(rise + 0.5)
    return found


@pytest.mark.parametrize("corner", CORNERS)
@pytest.mark.parametrize("volts", [4.75, 5.25])
def test_a_good_supply_runs_the_displays_and_starts_gently(volts, corner):
    _, module, current = switch_on(volts, 1e-6, corner)
    assert module[-1] > 4.5
    assert max(current) < 1


@pytest.mark.slow
@pytest.mark.parametrize("corner", CORNERS)
@pytest.mark.parametrize("rise", [1e-6, 0.002, 0.03, 0.1, 0.5])
@pytest.mark.parametrize("load", [10, 1000])
def test_12_volts_never_gets_through_however_fast_it_comes(rise, corner, load):
    _, module, current = switch_on(12, rise, corner, load)
    assert max(module) < 5.6
    assert module[-1] < 0.5
    assert current[-1] < 0.015


def test_without_the_reference_it_would():
    parts = {ref: part for ref, part in netlist.BOMB_INPUT.items() if ref != "U3"}
    _, module, _ = switch_on(12, 1e-6, CORNERS[0], parts=parts)
    assert module[-1] > 11


def test_reversed_leads_go_through_the_fuse_and_not_the_module():
    _, module, current = switch_on(-5, 1e-6, CORNERS[0], load=1000)
    # IEC 60127-2: a fast fuse opens within 20 ms at ten times its rating.
    assert current[-1] < -10
    assert min(module) > -0.5
