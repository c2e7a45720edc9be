"""Models of the bought parts inside the printed ones, and the committed files that get printed."""

import itertools
import math
import zipfile

import pytest

pytest.importorskip("build123d", reason="needs the hardware extra")

import ezdxf
import pypdf
import trimesh
from build123d import Pos, import_step
from ezdxf import bbox

from levmod import pins
from levmod.core import keys
from levmod_hardware import HARDWARE, displays
from levmod_hardware.carrier import kicad
from levmod_hardware.case import models, printed
from levmod_hardware.case.shapes import between, circle, circles, rectangle
from levmod_hardware.dimensions import bought, layout

pytestmark = pytest.mark.slow

PRINTS = ["faceplate-full", "faceplate-compact", "spacer", "cradle", "case", "fit-test"]


def shell(build):
    return {
        "faceplate": printed.faceplate(build),
        "spacer": printed.spacer(),
        "cradle": printed.cradle(),
        "case": printed.case(),
    }


def collisions(parts, others=None):
    pairs = itertools.product(parts, others) if others else itertools.combinations(parts, 2)
    everything = parts | (others or {})
    boxes = {name: part.bounding_box(optimal=False) for name, part in everything.items()}

    def collide(one, other):
        a, b = boxes[one], boxes[other]
        spans = zip(a.min, a.max, b.min, b.max, strict=True)
        if any(min(a1, b1) - max(a0, b0) < 1e-3 for a0, a1, b0, b1 in spans):
            return False
        common = everything[one] & everything[other]
        return bool(common) and sum(solid.volume for solid in common.solids()) > 1e-3

    return [pair for pair in pairs if collide(*pair)]


@pytest.mark.parametrize("route", [models.with_carrier, models.hand_wired])
@pytest.mark.parametrize("build", pins.BUILDS)
def test_nothing_collides(build, route):
    assert collisions(shell(build) | route(build)) == []


def test_a_backpack_out_of_place_collides():
    moved = {name: Pos(X=-1) * part for name, part in models.backpack(displays.TOP[0]).items()}
    found = collisions(moved, shell("full"))
    assert ("display 0x70", "faceplate") in found
    assert ("backpack 0x70", "spacer") in found


@pytest.mark.parametrize("display", displays.ALL, ids=lambda display: display.address)
def test_each_backpack_is_held_from_both_sides_at_both_edges(display):
    board = models.backpack(display)[f"backpack {display.address}"]
    for shift, clamp in ((0.3, printed.spacer()), (-0.3, printed.cradle())):
        touching = [solid.center().Y for solid in ((Pos(Z=shift) * board) & clamp).solids()]
        assert min(touching) < display.centre[1] < max(touching)


@pytest.mark.parametrize("build", pins.BUILDS)
def test_each_window_shows_its_whole_display_and_no_absent_one(build):
    parts = shell(build) | models.keypad() | models.bolts() | models.led()
    sight = {
        each: between(rectangle(each.centre, each.backpack.body), layout.BACKPACK_FRONT, 50)
        for each in displays.ALL
    }
    hidden = {int(display.address, 16) for display, _ in collisions(sight, parts)}
    assert hidden == {
        pins.WIRINGS[role].address for role in {*pins.DISPLAYS} - {*pins.BUILDS[build]}
    }


@pytest.mark.parametrize("build", pins.BUILDS)
@pytest.mark.parametrize("shift", [(0, 0, 0.5), (0, 0, -0.2), (0, 0.6, 0), (0.6, 0, 0)])
def test_each_film_is_trapped_in_its_slot(build, shift):
    moved = {name: Pos(*shift) * film for name, film in models.films(build).items()}
    assert len(collisions(moved, {"faceplate": printed.faceplate(build)})) == 3


def test_no_screw_stands_proud_of_the_face():
    for screw in (models.bolts() | models.screws()).values():
        assert screw.bounding_box().max.Z < 0.001


def test_backpacks_cut_too_wide_still_fit_side_by_side():
    boards = {
        each.address: between(
            rectangle(each.centre, each.backpack.board, slack=0.2),
            layout.BACKPACK_FRONT,
            layout.BACKPACK_BACK,
        )
        for each in displays.TOP
    }
    assert collisions(boards | {"spacer": printed.spacer()}) == []


def test_a_pen_reaches_bootsel_through_the_floor():
    inside = models.with_carrier("full")
    button = inside["BOOTSEL"].bounding_box()
    pen = between(circle((button.center().X, button.center().Y), 6), button.min.Z, -100)
    assert collisions({"pen": pen}, shell("full") | inside) == []
    # BOOTSEL is on the same side of the Pico as its pin 1.
    assert button.center().X * kicad.pads("U1")[0][0] > 0


def test_a_nut_driver_reaches_every_nut():
    driver = between(circles(layout.BOLTS, bought.NUT_DRIVER), layout.CARRIER_BACK, -100)
    assert collisions({"driver": driver}, models.carrier_parts() | models.plug_ins()) == []


def test_the_carrier_and_pico_drop_straight_into_the_case():
    swept = {}
    for name, part in (models.carrier_board() | models.plug_ins()).items():
        box = part.bounding_box()
        outline = rectangle((box.center().X, box.center().Y), (box.size.X, box.size.Y), 0.5)
        swept[name] = between(outline, box.min.Z, 0)
    assert collisions(swept, {"case": printed.case()}) == []


def test_screws_legs_and_the_tail_are_long_enough():
    assert -layout.CARRIER_BACK + bought.NUT[1] + 2 < layout.BOLT_LENGTH
    assert layout.SCREW_LENGTH - layout.FACEPLATE >= 2 * bought.SCREW_DIAMETER
    assert models.led()["LED"].bounding_box().min.Z - bought.LED_LEGS < layout.CARRIER_BACK - 2
    run = sum(itertools.starmap(math.dist, itertools.pairwise(models.tail_path())))
    assert run + bought.JUMPER_HOUSING + 10 < bought.KEYPAD_TAIL[1]


@pytest.fixture(scope="module", params=PRINTS)
def mesh(request):
    return trimesh.load_mesh(HARDWARE / f"case/{request.param}.stl")


def test_a_printed_part_is_one_watertight_solid(mesh):
    assert mesh.is_volume
    assert mesh.body_count == 1


def test_a_printed_part_fits_the_bed(mesh):
    assert mesh.bounds[0] == pytest.approx([0, 0, 0], abs=0.01)
    assert max(mesh.extents) < 220 - 2 * 10


@pytest.mark.parametrize("name", PRINTS)
def test_the_step_archive_holds_the_solid_that_gets_printed(name, tmp_path):
    with zipfile.ZipFile(HARDWARE / "case/step-files.zip") as archive:
        solid = import_step(archive.extract(f"{name}.step", tmp_path))
    mesh = trimesh.load_mesh(HARDWARE / f"case/{name}.stl")
    assert solid.volume == pytest.approx(mesh.volume, rel=0.001)


def unsupported(mesh):
    """The size of each overhang that is more than a shallow ledge or a short bridge in a wall."""
    hanging = (mesh.face_normals[:, 2] < -0.72) & (mesh.triangles_center[:, 2] > 0.01)
    joined = mesh.face_adjacency[hanging[mesh.face_adjacency].all(axis=1)]
    found = []
    for faces in trimesh.graph.connected_components(joined, nodes=hanging.nonzero()[0]):
        corners = mesh.triangles[faces].reshape(-1, 3)
        narrow, wide = sorted((corners.max(axis=0) - corners.min(axis=0))[:2])
        if narrow > 0.7 and not (narrow <= layout.WALL + 0.01 and wide <= 15):
            found.append((narrow, wide))
    return found


def test_a_printed_part_needs_no_supports(mesh):
    assert unsupported(mesh) == []


def test_the_cradle_upside_down_would_need_them():
    mesh = trimesh.load_mesh(HARDWARE / "case/cradle.stl").apply_scale((1, -1, -1))
    assert unsupported(mesh.apply_translation(-mesh.bounds[0]))


@pytest.mark.parametrize("build", pins.BUILDS)
def test_the_dxf_is_the_faceplate_in_millimetres(build):
    drawing = ezdxf.readfile(HARDWARE / f"case/faceplate-{build}.dxf")
    cuts = drawing.modelspace().query('*[layer=="CUT"]')
    assert drawing.units == ezdxf.units.MM
    assert tuple(bbox.extents(cuts).size)[:2] == pytest.approx(layout.FACE, abs=0.01)
    holes = {
        (round(hole.dxf.center.x + layout.LEFT, 2), round(hole.dxf.center.y + layout.BOTTOM, 2))
        for hole in cuts.query("CIRCLE")
    }
    assert holes == {*layout.BOLTS, *layout.SCREWS, layout.LED}


def test_the_label_sheet_pairs_each_name_with_the_keypads_symbol():
    (page,) = pypdf.PdfReader(HARDWARE / "case/key-labels.pdf").pages
    text = "".join(page.extract_text().split())
    assert "AINFOBPAGECCLR*START#SUBDDEL" in text
    assert all(key in text for key in keys.KEYS if not key.isdigit())
