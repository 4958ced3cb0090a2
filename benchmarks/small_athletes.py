"""Athletes in panoramas and from a drone: the last fifth of each set, which `--hold-out MATCH:end` leaves out."""

import measures

import pitchmap
from pitchmap.training.data.boxed_frames import read_boxed_frames
from pitchmap.training.detector.validate import score_detections

MATCHES = {"panorama": "soccertrack", "drone": "drone"}


def small_athletes() -> dict[str, float]:
    """By `pitchmap.detect` as it comes, at an IoU of 0.5."""
    frames, figures = read_boxed_frames(measures.DATA), {}
    for kind, match in MATCHES.items():
        own = [frame for frame in frames if frame.match == match]
        held_out = own[len(own) - len(own) // 5 :]
        scores = score_detections([pitchmap.detect(frame.image) for frame in held_out], held_out)
        recall, precision = scores["athlete_recall"], scores["athlete_precision"]
        figures[f"F1 of athletes, {kind}"] = 200 * recall * precision / (recall + precision)
    return figures


if __name__ == "__main__":
    print(small_athletes())
