"""Scores as a table."""

from collections.abc import Mapping

from pitchmap.outputs.evaluation.evaluate import IMAGE_LEVEL, Score


def score_table(scores: Mapping[str, Score]) -> str:
    hota = "HOTA" if IMAGE_LEVEL in scores else "GS-HOTA"
    lines = [f"{'level':<15}{hota:>8}{'DetA':>8}{'AssA':>8}{'IDF1':>8}{'switches':>10}"]
    for level, score in scores.items():
        figures = "".join(f"{value:8.2f}" for value in (score.gs_hota, score.detection, score.association, score.idf1))
        lines.append(f"{level.replace('_', ' '):<15}{figures}{score.switches:10d}")
    if score.ball_recall is not None:
        precision = "none predicted" if score.ball_precision is None else f"precision {score.ball_precision:.2f}"
        lines.append(f"{'ball':<15}recall {score.ball_recall:.2f}, {precision}")
    return "\n".join(lines)
