"""The figures that pitchmap aims for, and the printing of what was measured."""

AT_LEAST = {
    "percent named right after the review": 97,
    "GS-HOTA position": 86,
    "GS-HOTA role_and_team": 82,
    "GS-HOTA full": 79,
    "numbers right": 14,
    "ball recall": 65,
    "ball precision": 85,
    "ball placed": 90,
    "tv ball recall": 92,
    "tv ball precision": 96,
    "tv ball placed": 97,
    "tv ball state": 90,
    "tv role and team": 99.3,
    "tv numbers right": 33,
    "F1 of kicks": 85,
    "F1 of passes": 88,
    "F1 of restarts": 85,
    "F1 of shots": 75,
    "percent within their error_m": 85,
    "percent beyond their error_m": 5,
    "percent of balls within 1 m": 85,
    "athlete recall at 95 precision": 95,
    "F1 of athletes, panorama": 80,
    "F1 of athletes, drone": 88,
    "percent of feet within 1 m": 98,
    "percent with a camera": 99,
    "original IoU mean": 96.7,
    "percent within 1 m": 95,
    "throughput of three feature workers": 2.5,
    "speed with a second host": 1.8,
    "jobs with the result of one process": 8,
    "jobs that streamed each frame once": 8,
    "faults met while jobs ran": 2,
    "the host that was cut off worked again": 1,
    "the image gives the result of one process": 1,
    "processes in the images": 7,
    "gaps in the result's warnings": 1,
    "seconds tracked after the gap": 3,
    "percent of the cores busy": 90,
    "best's gain in full GS-HOTA": 1.5,
    "render, times real time": 1,
    "full GS-HOTA of the half": 70,
}
AT_MOST = {
    "identities": 35,
    "tv numbers misread": 0,
    "points below its plain twin": 3,
    "shots": 1,
    "off-screen error, m": 3.05,
    "whole distance error, median player": 1.5,
    "whole distance error, worst starter": 10,
    "silently wrong": 0,
    "ball error above head height": 1,
    "evaluate, seconds": 30,
    "evaluate's memory, MB": 1000,
    "numbers wrong": 1,
    "CPU time over decoding's": 6,
    "peak memory, MB": 1500,
    "feet error mean": 0.4,
    "refined error mean": 0.35,
    "refined error median": 0.25,
    "over 3 m": 1,
    "CPU time over embedded": 1.4,
    "points below the embedded run": 1,
    "chart faults": 0,
    "processes that are not user 10001": 0,
    "live delay p95, s": 3,
    "gap beyond the outage, s": 10,
    "positions in the gap": 0,
    "distance error, worst player": 5,
    "top speed error, worst player": 10,
    "top speed in the report": 11,
    "top speed between frames": 11,
    "worst gap but at 360p, m": 0.5,
    "gap at 360p, m": 1,
    "best's time over the default's": 4,
    "--help, seconds": 0.3,
    "slowest export, seconds": 30,
    "viewer, seconds to the first frame": 3,
    "viewer, seconds to open a match": 2,
    "viewer, seconds for a jump": 0.3,
    "viewer, seconds for the slowest kind of correction": 0.3,
    "time per frame over the tenth's": 1.1,
    "seconds after the last frame": 60,
    "points below its clips": 5,
}


def report(title: str, figures: dict[str, float], judged: bool = True) -> int:
    """Returns how many targets were missed."""
    print(title)
    missed = 0
    for name, value in figures.items():
        verdict = ""
        if judged and (name in AT_LEAST or name in AT_MOST):
            bound = (AT_LEAST | AT_MOST)[name]
            met = value >= bound if name in AT_LEAST else value <= bound
            verdict, missed = f"  {'meets' if met else 'MISSES'} {bound}", missed + (not met)
        print(f"  {name:<48}{value:10.3f}{verdict}", flush=True)
    return missed
