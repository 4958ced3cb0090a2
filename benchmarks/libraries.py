"""`make libraries`: real results in the libraries that data scientists use, which must lose no frame of play."""

import sys
import tempfile
from pathlib import Path

import measures
import numpy as np
from databallpy import get_game_from_kloppy
from floodlight import XY, Pitch
from floodlight.models.space import DiscreteVoronoiModel
from unravel.soccer import EFPI, KloppyPolarsDataset, PressingIntensity

import pitchmap


def frames_kept(result: pitchmap.Result) -> dict[str, int]:
    tracking = result.to_kloppy()
    game = get_game_from_kloppy(tracking, result.to_kloppy_events())
    in_play = result.to_kloppy().filter(lambda frame: frame.ball_state.value == "alive")
    polars = KloppyPolarsDataset(kloppy_dataset=in_play)
    table = in_play.to_df()
    teams = [
        XY(
            table.reindex(columns=[f"{player.player_id}_{axis}" for player in team.players for axis in "xy"]).to_numpy(
                float
            )
        )
        for team in in_play.metadata.teams
    ]
    (x, y), pitch = result.pitch.half_size.tolist(), result.pitch
    space = DiscreteVoronoiModel(Pitch((-x, x), (-y, y), "m", "flexible", pitch.length, pitch.width, "football"))
    space.fit(*teams)
    skipped = (result.phases.ball_in_play[: game.tracking_data["frame"].min()] == 1).sum()
    return {
        "in play": int((result.phases.ball_in_play == 1).sum()),
        # It drops a period's frames before what it takes for the kick-off.
        "databallpy": int((game.tracking_data["ball_status"] == "alive").sum() + skipped),
        "pressing intensity": PressingIntensity(dataset=polars).fit().output["frame_id"].n_unique(),
        "formations": EFPI(dataset=polars).fit(every="frame").output["frame_id"].n_unique(),
        "space control": int(np.isfinite(space.team_controls()[0].property).sum()),
    }


def main() -> int:
    lost = False
    for video in (measures.SEQUENCE, *sorted(measures.TV_TEST.glob("*.mp4"))):
        with tempfile.TemporaryDirectory() as folder:
            kept = frames_kept(pitchmap.run(video, Path(folder)))
        print(video.stem, kept, flush=True)
        lost |= min(kept.values()) < kept["in play"]
    return int(lost)


if __name__ == "__main__":
    sys.exit(main())
