"""Results in the libraries that data scientists use. Those that pin older packages have their own environments."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import cdf
import numpy as np
import pandas as pd
import pytest
from scripted_game import imported, scripted

import pitchmap

ROOT = Path(__file__).parents[1]
# The numbers must also mean what the names say.
CHECK_SPADL = """
import sys, pandas
from socceraction import spadl
for path in sys.argv[1:]:
    actions = spadl.SPADLSchema.validate(pandas.read_csv(path))
    names = ["type_name", "result_name", "bodypart_name"]
    print(len(actions) if spadl.add_names(actions)[names].equals(actions[names]) else "other names")
"""


def output_of(environment, *arguments):
    places = (str(ROOT / ".tools" / environment / folder) for folder in ("bin", "Scripts", ""))
    python = shutil.which("python", path=os.pathsep.join(places))
    assert python, "`make libraries` installs it"
    done = subprocess.run([python, *arguments], capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return done.stdout


def assert_no_frame_of_play_is_lost(results):
    output = output_of("libraries", ROOT / "benchmarks" / "libraries.py", *(result.folder for result in results))
    for result, kept in zip(results, json.loads(output.splitlines()[-1]), strict=True):
        in_play = np.flatnonzero(result.phases.ball_in_play == 1).tolist()
        assert len(in_play) > len(result.cameras) / 3
        in_databallpy = kept.pop("databallpy")
        assert kept == dict.fromkeys(("pressing intensity", "formations", "space control"), in_play)
        first = in_databallpy[0] if is_taken_for_a_kick_off(in_databallpy[0], result) else 0
        assert in_databallpy == [frame for frame in in_play if frame >= first]


def is_taken_for_a_kick_off(frame, result):
    """databallpy wants all data to start with one. It looks for the ball near the centre spot in the first 7 s."""
    from_spot = np.abs(result.play().ball[:, :2]).max(axis=1)
    return result.cameras.time[frame] <= 7 and from_spot[frame] < 7 and not from_spot[0] < 10


def test_no_frame_of_tracking_data_is_lost(tmp_path):
    table = scripted()
    assert_no_frame_of_play_is_lost([imported(table.query("abs(x) < 25 or role == 'ball' or time < 2"), tmp_path)])


def test_no_frame_of_real_play_is_lost(sequence, television_results):
    assert_no_frame_of_play_is_lost([sequence, *television_results.values()])


def assert_spadl_is_valid(results, folder):
    paths = [folder / f"{index}.csv" for index in range(len(results))]
    for result, path in zip(results, paths, strict=True):
        pitchmap.export(result, "spadl", path)
    counts = [len(pd.read_csv(path)) for path in paths]
    assert min(counts) and output_of("spadl", "-c", CHECK_SPADL, *paths).split() == [*map(str, counts)]


def test_spadl_fits_socceractions_schema(tmp_path):
    """Also with an event outside the period, and a throw-in whose taker is never seen."""
    table = scripted().query("not (team == 'A' and number == 10)")
    game = imported(table.assign(period=np.where(table["time"] > 3, 1, np.nan)), tmp_path)
    game = pitchmap.correct(game.folder, [pitchmap.Request(action="event", id="A7", value="1 pass")])
    assert [event.track_id for event in game.events if event.restart == "throw_in"] == [None]
    assert_spadl_is_valid([game], tmp_path)


def test_real_spadl_fits_socceractions_schema(sequence, television_results, tmp_path):
    assert_spadl_is_valid([sequence, *television_results.values()], tmp_path)


def test_real_cdf_is_valid_in_strict_mode_but_for_the_validators_own_fault(sequence, tmp_path):
    pitchmap.export(sequence, "cdf", tmp_path)
    cdf.MetaSchemaValidator().validate_schema(str(tmp_path / "meta.json"), mode="strict")
    cdf.EventSchemaValidator().validate_schema(str(tmp_path / "events.jsonl"), mode="strict", limit=None)
    tracking, lines = cdf.TrackingSchemaValidator(), (tmp_path / "tracking.jsonl").read_text().splitlines()
    for frame in map(json.loads, lines):
        if frame["ball"]["x"] is None:
            tracking.validator.validate(frame)  # the format's own schema
            frame["ball"] |= {"x": 0, "y": 0}
        tracking.validate_schema(frame, mode="strict")


def test_the_cdf_validator_refuses_a_null_ball_that_its_own_schema_allows():
    """When this fails, the validator has been mended: pass whole files, and take the note out of docs/results.md."""
    tracking = cdf.TrackingSchemaValidator()
    frame = json.loads((Path(cdf.__file__).parent / "files/v0.3.2/sample/tracking.jsonl").read_text().splitlines()[0])
    tracking.validate_schema(frame, mode="strict")
    frame["ball"] |= {"x": None, "y": None}
    assert tracking.validator.is_valid(frame)
    with pytest.raises(Exception, match="must be a number"):
        tracking.validate_schema(frame, mode="strict")
