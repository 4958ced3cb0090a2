"""How many frames of play the libraries that data scientists use keep of some results, as JSON.

`python libraries.py FOLDER...`. They pin older packages, so tests/test_libraries.py runs this in their own environment.
"""

import json
import sys
from pathlib import Path

import numpy as np
from databallpy import get_game_from_kloppy
from floodlight import XY, Pitch
from floodlight.models.space import DiscreteVoronoiModel
from unravel.soccer import EFPI, KloppyPolarsDataset, PressingIntensity

import pitchmap


def frames_kept(result: pitchmap.Result) -> dict[str, list[int]]:
    game = get_game_from_kloppy(result.to_kloppy(), result.to_kloppy_events()).tracking_data
    in_play = result.to_kloppy().filter(lambda frame: frame.ball_state.value == "alive")
    polars = KloppyPolarsDataset(kloppy_dataset=in_play)
    frames = {
        "databallpy": game["frame"][game["ball_status"] == "alive"],
        "pressing intensity": PressingIntensity(dataset=polars).fit().output["frame_id"],
        "formations": EFPI(dataset=polars).fit(every="frame").output["frame_id"],
        "space control": _with_space_control(in_play, result),
    }
    return {name: np.unique(own.to_numpy()).tolist() for name, own in frames.items()}


def _with_space_control(dataset, result: pitchmap.Result):
    table, pitch = dataset.to_df(), result.pitch
    columns = [[f"{one.player_id}_{axis}" for one in team.players for axis in "xy"] for team in dataset.metadata.teams]
    x, y = pitch.half_size.tolist()
    space = DiscreteVoronoiModel(Pitch((-x, x), (-y, y), "m", "flexible", pitch.length, pitch.width, "football"))
    space.fit(*(XY(table.reindex(columns=own).to_numpy(float)) for own in columns))
    return table["frame_id"][np.isfinite(space.team_controls()[0].property).ravel()]


if __name__ == "__main__":
    print(json.dumps([frames_kept(pitchmap.load(Path(folder))) for folder in sys.argv[1:]]))
