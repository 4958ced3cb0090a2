"""Every threshold that decides what ends up in a result. Each stage is handed its own section."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Share = Annotated[float, Field(gt=0, lt=1)]
Amount = Annotated[float, Field(gt=0, le=10_000)]
Count = Annotated[int, Field(ge=1, le=10_000)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class EvidenceThresholds(Section):
    """What is kept of each frame. Changing these needs a new run."""

    least_score: Share = Field(default=0.12, description="weaker detections are dropped")
    most_overlap: Share = Field(default=0.6, description="of two boxes, above which the weaker is a repeat")
    shortest_readable_px: Amount = Field(default=45, description="of an athlete whose number is read")
    least_keypoint: Share = Field(default=0.35, description="score of a pitch keypoint")
    least_line: Share = Field(default=0.45, description="score of a point on a line")
    most_off_line_px: Amount = Field(default=25.0, description="of a keypoint from its neighbours' line")
    least_paint_contrast: Amount = Field(default=4, description="in grey levels")
    least_paint_straightness: Share = Field(default=0.75, description="of a ridge that counts as paint")
    least_likeness: Share = Field(default=0.42, description="of two aligned pictures; below it there is a cut")
    most_warp_px: Amount = Field(
        default=90, description="of the picture between two frames, beyond a shift; more is a cut"
    )


class CameraThresholds(Section):
    """When a frame gets a camera."""

    on_the_line_px: Amount = Field(default=2.5, description="within which paint lies on a marking")
    least_points: Count = Field(default=30, description="of paint on the markings")
    least_covered: Share = Field(default=0.35, description="of the markings in view that has paint on it")
    least_agreement: Share = Field(default=0.7, description="of the network's points that a camera explains")
    least_covered_and_explained: Amount = Field(
        default=0.9, description="the covered markings' share plus the explained paint's"
    )
    convincing_paint: Amount = Field(
        default=1.35, description="the same sum, for a camera that makes the athletes shorter than adults"
    )
    least_lasting_likeness: Share = Field(
        default=0.15, description="of a picture to the one a moment before; below it there was a dissolve or a wipe"
    )
    most_doubt_m: Amount = Field(default=1.0, description="standard deviation of a key frame's positions")
    longest_blind_s: Amount = Field(default=5.0, description="that flow alone may bridge")
    unconfirmed_s: Amount = Field(default=0.5, description="that flow alone is believed when no paint follows")
    same_standpoint: Share = Field(default=0.05, description="of a camera's distance from the centre spot")
    kept_support: Share = Field(default=0.8, description="of a frame's paint that a shared position must explain")
    least_pitch_change_m: Amount = Field(default=0.7, description="from 105 x 68 that is believed")
    most_landmark_misfit: Share = Field(default=0.012, description="of the picture's width")


class TrackerThresholds(Section):
    """From frame to frame."""

    confident_score: Share = Field(default=0.35, description="weaker detections only keep tracks alive")
    run_off_m: Amount = Field(default=3.5, description="beyond the lines, within which people are tracked")
    motion_gate: Amount = Field(default=11.8, description="chi-squared with two degrees of freedom; 11.8 is 99.7%")
    team_gate: Amount = Field(default=0.55, description="cosine distance between kits")
    orientation_gate: Amount = Field(
        default=0.6, description="how surely two frames must face opposite ways to be two people"
    )
    clear_quality: Share = Field(default=0.6, description="of a crop whose looks are trusted")
    most_cost: Amount = Field(default=7.0, description="of a match, as a negative log-likelihood")


class TeamThresholds(Section):
    """Kits, roles, sides and periods. On a small pitch, the distances that you leave as they are shrink with it."""

    midfield_m: Amount = Field(default=30.0, description="from the halfway line, where the teams' kits are learned")
    smallest_team_share: Share = Field(default=0.2, description="of the sightings")
    one_kit: Share = Field(default=0.12, description="cosine distance within which two clusters are one kit")
    strange_kit: Share = Field(default=0.4, description="cosine distance at which a kit is as likely to be nobody's")
    keepers_ground_m: Amount = Field(
        default=9.0, description="from the goal's centre: a referee hardly comes this close"
    )
    sweeping_m: Amount = Field(
        default=22.0, description="from the halfway line, beyond which the last athlete may be a goalkeeper"
    )
    change_of_ends_s: Amount = Field(
        default=120.0, description="of clear play the other way, for a change of ends without a break"
    )
    shortest_break_s: Amount = Field(default=150.0, description="without play; half as long at the start or the end")
    team_size: int = Field(
        default=0, ge=0, le=10_000, description="players a side, of whom one keeps goal; 0 for the layout's"
    )


class IdentityThresholds(Section):
    """Splitting, merging and numbers."""

    kit_change_s: Amount = Field(default=0.9, description="of another kit, after which a track is split")
    number_change: Amount = Field(default=6.0, description="evidence of another number, after which a track is split")
    tangle_overlap: Share = Field(default=0.4, description="of two team-mates, at which their tracks are split")
    least_mean_score: Share = Field(default=0.3, description="of a tracklet")
    top_speed_m_s: Amount = Field(default=10.0, description="between two tracklets of one athlete")
    two_numbers: Share = Field(
        default=2e-4, description="the chance of a shared number below which tracklets are never joined"
    )
    recognised: Amount = Field(default=1.0, description="log odds from looks and numbers, to join across a cut")
    memory_s: Amount = Field(default=90.0, description="for which a player without a number can return")
    sure_number: Share = Field(
        default=0.9, description="confidence, at which a player is known again after any absence"
    )
    most_shared: Share = Field(default=0.25, description="of an identity's time, beside one that it would be joined to")
    whole_match_s: Amount = Field(
        default=90.0, description="of play shown, from which every tracklet must hold one of its team's places"
    )
    substitution: Amount = Field(default=9.0, description="log odds from looks and numbers that a place changes hands")
    least_number_confidence: Share = Field(default=0.7, description="below it a player has no number")
    least_presence_s: Amount = Field(default=0.3, description="seen, weighted by the detector's score")
    longest_gap_s: Amount = Field(default=3.0, description="that is filled")
    sure_facing: Amount = Field(default=0.7, description="below it an athlete has no orientation")


class BallThresholds(Section):
    """The ball."""

    even_score: Share = Field(default=0.2, description="of a candidate that is as likely false as true")
    longest_link_s: Amount = Field(default=3.0, description="between two sightings of one path")
    longest_fill_s: Amount = Field(default=0.5, description="unseen, for which it keeps a box")
    most_error_m: Amount = Field(default=8.0, description="beyond which it has no position")
    top_speed_m_s: Amount = Field(default=40.0, description="between two sightings")
    fastest_roll_m_s: Amount = Field(default=28.0, description="faster, it is in the air")
    falling_m_s2: Amount = Field(default=4.0, description="downward acceleration at which it is in the air")


class MeasureThresholds(Section):
    """The report, and the events. Changing the last two needs a redo."""

    sprint_m_s: Amount = Field(default=7.0, description="the speed of a sprint")
    shortest_sprint_s: Amount = Field(default=1.0, description="at that speed")
    least_in_view: Count = Field(default=6, description="outfield players, for a team's shape")
    control_m: Amount = Field(default=1.5, description="within which the nearest player has the ball")
    longest_possession_gap_s: Amount = Field(
        default=5.0, description="for which a team keeps a ball that nobody is seen with"
    )


class Thresholds(Section):
    evidence: EvidenceThresholds = EvidenceThresholds()
    camera: CameraThresholds = CameraThresholds()
    tracker: TrackerThresholds = TrackerThresholds()
    teams: TeamThresholds = TeamThresholds()
    identities: IdentityThresholds = IdentityThresholds()
    ball: BallThresholds = BallThresholds()
    measures: MeasureThresholds = MeasureThresholds()


DEFAULTS = Thresholds()
