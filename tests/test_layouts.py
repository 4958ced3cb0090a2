"""Every layout, any markings that are accepted, and what `--pitch` reads."""

import numpy as np
import pytest
from helpers import cli

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import PITCH_SIZES, Settings, read_pitch
from pitchmap.geometry.layouts import LAYOUTS, pitch_of, possible_pitches
from pitchmap.geometry.pitch import STANDARD_PITCH

pytestmark = pytest.mark.quick


def given(text):
    return Settings.checked(read_pitch(text))


def assert_well_formed(pitch):
    paint = np.vstack([*pitch.markings.values()])
    assert pitch.contains(paint, 1e-6).all() and pitch.contains(pitch.keypoint_xy, 1e-6).all()
    assert np.allclose(np.linalg.norm(pitch.samples.tangent, axis=1), 1)
    assert all(np.linalg.norm(np.diff(line, axis=0), axis=1).max() < 0.4 for line in pitch.markings.values())
    for mirror in ((-1, 1), (1, -1)):
        assert np.linalg.norm(paint[::23, None] * mirror - paint, axis=2).min(axis=1).max() < 0.15
    for name, line in pitch.markings.items():
        if "penalty_area" in name:
            goal = (np.sign(line[0, 0]) * pitch.length / 2, 0)
            assert pitch.in_penalty_area(line + 0.02 * (goal - line)).all()
            assert not pitch.in_penalty_area(line - 0.02 * (goal - line)).any()


@pytest.mark.parametrize("pitch", LAYOUTS, ids=lambda pitch: pitch.layout)
def test_each_layout_is_well_formed_and_its_corners_are_on_the_paint(pitch):
    assert_well_formed(pitch)
    (least, most), paint = PITCH_SIZES[pitch.layout], pitch.samples.xy
    assert (np.array(least) <= 2 * pitch.half_size).all() and (2 * pitch.half_size <= most).all()
    corners = np.array([xy for name, xy in pitch.keypoints.items() if "corner" in name or "base" in name])
    assert np.linalg.norm(corners[:, None] - paint, axis=2).min(axis=1).max() < 0.15


@pytest.mark.parametrize("layout", PITCH_SIZES)
def test_any_allowed_size_is_read_as_written_and_others_are_refused(layout):
    rng, (least, most) = np.random.default_rng(len(layout)), PITCH_SIZES[layout]
    for length, width in rng.uniform(least, most, (6, 2)).round(1).tolist():
        text = f"{layout}:{length}{rng.choice(['x', ' X ', '×', '*'])}{width}"
        for pitch in possible_pitches(given(text.replace(".", ",") if rng.random() < 0.5 else text.upper())):
            assert (pitch.layout, pitch.length, pitch.width) == (layout, length, width)
            assert_well_formed(pitch)
    for length, width in ((least[0] - 0.1, least[1]), (most[0], most[1] + 0.1)):
        with pytest.raises(PitchmapError, match=f"for {layout} it is from"):
            given(f"{layout}:{length}x{width}")


def test_a_name_sets_the_players_and_a_size_alone_is_a_full_pitch():
    assert [pitch_of(given(name)).players_a_side for name in PITCH_SIZES] == [11, 9, 7, 5, 5]
    assert [pitch.layout for pitch in possible_pitches(given("100x64"))] == ["11v11"]
    assert possible_pitches(Settings()) == LAYOUTS and pitch_of(Settings()) == STANDARD_PITCH
    with pytest.raises(PitchmapError, match="name its layout"):
        given("55x37")


def test_markings_are_either_refused_in_one_line_or_well_formed(tmp_path):
    rng, accepted, file = np.random.default_rng(0), 0, tmp_path / "Mine.TOML"
    for _ in range(150):
        values = {"length": rng.integers(15, 80), "width": rng.integers(10, 60), "players_a_side": rng.integers(2, 12)}
        optional = {
            "circle_radius": rng.integers(10),
            "penalty_area": rng.integers(1, (14, 30)).tolist(),
            "goal_area": rng.integers(1, (6, 14)).tolist(),
            "penalty_spot": rng.integers(10),
            "arc_radius": rng.integers(8),
            "round_area": "true",
        }
        values |= {name: value for name, value in optional.items() if rng.random() < 0.4}
        file.write_text("".join(f"{name} = {value}\n" for name, value in values.items()))
        try:
            pitch = pitch_of(given(str(file)))
        except PitchmapError as error:
            assert "\n" not in str(error)
            continue
        accepted += 1
        assert (pitch.length, pitch.width, pitch.players_a_side) == tuple(values.values())[:3]
        assert_well_formed(pitch)
    assert 40 < accepted < 140


def test_mangled_text_is_a_pitch_or_a_clear_error():
    rng, pieces = np.random.default_rng(0), [*PITCH_SIZES, ":", "x", "55", "37", "-", ".", ",", " ", "nan", "1e9"]
    for _ in range(500):
        try:
            pitch = pitch_of(given("".join(rng.choice(pieces, rng.integers(6)))))
        except PitchmapError as error:
            assert "pitch" in str(error) and "\n" not in str(error)
        else:
            assert pitch.layout in PITCH_SIZES and 22 <= pitch.length <= 120


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (None, "mine.toml"),
        (b"\xff\xfe", "not TOML"),
        (b"length = 40", "width"),
        (b"length = nan\nwidth = 20\nplayers_a_side = 5", "length"),
        (b"length = 40\nwidth = 20\nplayers_a_side = 5\ncircle = 3", "no such setting"),
        (b"length = 40\nwidth = 20\nplayers_a_side = 5\ncircle_radius = 11", "do not fit"),
    ],
)
def test_a_bad_file_of_markings_stops_the_command_with_one_line(content, says, tmp_path, capsys):
    if content:
        (tmp_path / "mine.toml").write_bytes(content)
    status, _, error = cli(capsys, "detect", tmp_path / "a.png", "--pitch", tmp_path / "mine.toml")
    assert status and says in error and len(error.strip().splitlines()) == 1
