import tomllib

import numpy as np
import pytest
from everyday import KINDS, position_gap, save_as
from helpers import awkward_input, cli, encode, moving_noise

import pitchmap
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.video.source import open_source


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_file_gives_the_same_positions(takes, sample_result, tmp_path, name):
    video = save_as(KINDS[name], (take.image for take in takes[:13]), tmp_path / name)
    gap, found = position_gap(sample_result, pitchmap.run(video, tmp_path / "résultat final"))
    assert gap < (1 if name == "360p.mp4" else 0.5)
    assert found > 0.85


def test_interlaced_video_loses_its_comb(takes, tmp_path):
    images = [take.image for take in takes[20:40:4]]
    source = open_source(save_as(KINDS["interlaced.ts"], images, tmp_path / "a.ts"))
    frames = list(source.frames())
    comb = [np.abs(np.diff(image.astype(int), 2, axis=0)).mean() for image in (frames[2].image(source.size), images[2])]
    assert [frame.time for frame in frames] == pytest.approx([0, 0.04, 0.08, 0.12])
    assert comb[0] < 1.2 * comb[1]


@pytest.mark.parametrize("name", ["a.mp4", "no stamps.avi"])
def test_start_and_end_keep_the_videos_own_frames_and_times(takes, sample_result, tmp_path, capsys, name):
    video = encode(tmp_path / name, [take.image for take in takes], options={"g": "10"})
    assert cli(capsys, "run", video, "--out", tmp_path / "out", "--start", "0:01", "--end", "1.8")[0] == 0
    result = pitchmap.load(tmp_path / "out")
    assert (result.positions.frame.min(), result.positions.frame.max(), result.match.quality.camera_share) == (
        25,
        44,
        1,
    )
    assert result.cameras.time == pytest.approx(np.arange(45) / 25)
    assert position_gap(sample_result, result)[0] < 0.3
    pitchmap.render(result, tmp_path / "b.mp4")
    assert len(list(open_source(tmp_path / "b.mp4").frames())) == 20


@pytest.mark.parametrize("suffix", ["ts", "mkv"])
def test_a_truncated_file_gives_a_result_and_says_so(tmp_path, capsys, suffix):
    video = awkward_input(tmp_path / f"truncated.{suffix}", moving_noise(200))
    status, output, _ = cli(capsys, "run", video, "--out", tmp_path / "out", "--analysis-rate", "5")
    assert status == 0
    assert 100 < len(pitchmap.load(tmp_path / "out").cameras) < 180
    assert f"Warning   truncated.{suffix} is" in output


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--start", "soon"], "not a time"),
        (["--start", "5:00"], "before the start"),
        (["--start", "2", "--end", "1"], "after the start"),
        (["--period", "3-1"], "end after it starts"),
        (["--period", "2/0-1"], "later file"),
        (["--team-a", "Reds"], "needs a roster"),
    ],
)
def test_bad_options_are_refused_before_any_work(sample, tmp_path, capsys, options, cause):
    status, _, errors = cli(capsys, "run", sample, "--out", tmp_path / "out", *options)
    assert (status, cause in errors, (tmp_path / "out").exists()) == (1, True, False)


def test_a_config_file_sets_thresholds_for_its_own_run_alone(sample, sample_result, tmp_path, capsys):
    template = cli(capsys, "config")[1]
    every = tomllib.loads(template[template.index("[thresholds") :].replace("\n# ", "\n"))
    assert pitchmap.Settings.checked(every).thresholds == DEFAULTS
    assert every["thresholds"] == DEFAULTS.model_dump()
    file = tmp_path / "strict.toml"
    file.write_text("end = 0.5\n[thresholds.evidence]\nshortest_readable_px = 500\n[thresholds.teams]\nteam_size = 3")
    assert cli(capsys, "run", sample, "--out", tmp_path / "out", "--config", file)[0] == 0
    rows = pitchmap.load(tmp_path / "out").to_pandas()
    assert rows.groupby(["frame", "team"]).size().max() == 2  # and a goalkeeper
    assert rows["number"].isna().all() and sample_result.to_pandas()["number"].notna().any()
    file.write_text("[thresholds.teams]\nteam_sise = 3")
    assert "team sise: there is no such setting" in cli(capsys, "redo", tmp_path / "out", "--config", file)[2]
