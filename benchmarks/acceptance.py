"""`make acceptance`: accuracy on real and synthetic footage, and the deployment's figures. Use an idle machine."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import ball
import hard_cases
import measures
import numpy as np
import television
import whole_game
from club_grounds import ground_figures
from cluster import cluster_figures
from costs import command
from deployment import deployment_figures
from everyday import everyday_figures
from hosts import hosts_figures
from image import image_figures
from long_form import score_of_the_half
from long_identities import broadcast, broadcast_figures, true_players
from outages import outage_figures
from review_queue import review_figures
from running import fastest, running_errors
from small_athletes import small_athletes
from targets import report
from troubles import troubled_figures

import pitchmap
from pitchmap.synthetic.match import SyntheticMatch


def calibrated(files: list[Path]) -> list[np.ndarray | None]:
    lines = map(json.loads, command("calibrate", *files)[0].splitlines())
    return [line["homography"] and np.array(line["homography"]) for line in lines]


def sequence_figures(out: Path) -> dict[str, float]:
    labels = measures.SEQUENCE / "Labels-GameState.json"
    command("run", measures.SEQUENCE, "--out", out)
    result = pitchmap.load(out)
    figures = {
        "raw tracks": result.match.quality.raw_tracks,
        "identities": sum(identity.role != "ball" for identity in result.match.identities),
    }
    scores = json.loads(command("evaluate", out, labels, "--json")[0])
    figures |= {f"GS-HOTA {level}": score["gs_hota"] for level, score in scores.items()} | fastest(result)
    return (
        figures
        | measures.feet_errors(result, labels)
        | measures.within_stated_error(result, labels)
        | ball.sequence_figures(result)
        | measures.numbers_read(result, labels)
    )


def main() -> int:
    if not measures.DATA.is_dir():
        sys.exit(f"{measures.DATA} is missing: set PITCHMAP_DATA to the folder of labelled data")
    if not shutil.which("ffmpeg"):
        sys.exit("the hard cases are made with the ffmpeg command: install it")
    if not (shutil.which("buildah") and shutil.which("ip")):
        sys.exit("the image and the three hosts need buildah and iproute2: install them")
    Path("results").mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="acceptance-", dir="results"))
    missed = report("SNGS-116", sequence_figures(folder / "SNGS-116") | measures.orientation_errors())
    missed += report("World Cup 2014 test set", measures.world_cup_test(calibrated))
    missed += report("Held-out matches", measures.held_out_frames(calibrated) | measures.held_out_athletes())
    missed += report("Small athletes", small_athletes())
    clips = {clip: pitchmap.run(clip, folder / clip.stem) for clip in sorted(measures.TV_TEST.glob("*.mp4"))}
    missed += report("Television", ball.television_figures(clips) | television.television_figures(clips))
    for case, figures in hard_cases.figures(folder).items():
        missed += report(case, figures)
    for trouble, figures in troubled_figures(folder).items():
        missed += report(trouble, figures)
    missed += report("Kicks", whole_game.kick_figures(clips))
    tracked = whole_game.imported_as_seen(whole_game.METRICA, folder)
    missed += report(
        "Metrica", whole_game.off_screen_figures(tracked, whole_game.METRICA) | whole_game.event_figures(tracked)
    )
    for blank_shirts in (False, True):
        missed += report("Thirty synthetic minutes", broadcast_figures(folder, blank_shirts))
        reviewed = pitchmap.load(folder / f"broadcast-{blank_shirts}")
        missed += report("Their review", review_figures(reviewed, true_players(broadcast(blank_shirts))))
    missed += report("A synthetic half", score_of_the_half(folder))
    missed += report("Synthetic club grounds", ground_figures(folder))
    errors = {
        name: np.vstack([ball.filmed_errors(table, folder / f"{name}-{index}") for index, table in enumerate(tables)])
        for name, tables in ball.real_play().items()
    }
    for name, own in errors.items():
        report(f"The ball in 3D, on synthetic video of {name}'s play", ball.figures_in_3d(own), judged=False)
    missed += report("The ball in 3D, on both", ball.figures_in_3d(np.vstack([*errors.values()])))
    SyntheticMatch(2).write(folder / "synthetic", 30)
    missed += report(
        "Running, in percent", running_errors(pitchmap.run(folder / "synthetic", folder / "ran"), SyntheticMatch(2))
    )
    for scheme, figures in outage_figures(folder).items():
        missed += report(f"Live {scheme}, with its server dead for 30 s", figures)
    missed += report("Everyday input", everyday_figures(measures.SEQUENCE / "video.mp4", folder))
    missed += report("Deployment", deployment_figures())
    missed += report("Three hosts", hosts_figures(Path(tempfile.mkdtemp(prefix="hosts-", dir=folder))))
    missed += report("The Helm chart", cluster_figures())
    missed += report("The image", image_figures(Path(tempfile.mkdtemp(prefix="image-", dir=folder))))
    for clip in sorted(measures.UNLABELLED.glob("*.mp4")):
        seconds = command("run", clip, "--out", folder / clip.stem)[1]["seconds"]
        command("render", folder / clip.stem, "--to", folder / f"{clip.stem}.mp4")
        result = pitchmap.load(folder / clip.stem)
        figures = {
            "frames/s": result.source.frames / seconds,
            "percent of frames with a camera": 100 * result.match.quality.camera_share,
            "median confidence": np.median(result.cameras.confidence[result.cameras.known]),
            "jitter, pixels": measures.steadiness(result),
        }
        missed += report(clip.stem, figures | fastest(result))
    print(f"Rendered videos to check by eye: {folder}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
