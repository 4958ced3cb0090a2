"""The parts of a match that each measure is given for."""

from pitchmap.core.arrays import Bools
from pitchmap.result.play import Play
from pitchmap.state.identities import TEAM_NAMES, TeamName

MATCH, WITH_THE_BALL, WITHOUT_THE_BALL = "match", "with the ball", "without the ball"


def scopes_of(play: Play, team: TeamName) -> dict[str, Bools]:
    """The frames of each. Possession counts only while the ball is known to be in play."""
    live, own = (play.period >= 0) & (play.phases.ball_in_play == 1), TEAM_NAMES.index(team)
    periods = {f"period {index + 1}": play.period == index for index in range(len(play.match.periods))}
    sides = {WITH_THE_BALL: play.phases.possession == own, WITHOUT_THE_BALL: play.phases.possession == 1 - own}
    return {MATCH: play.period >= 0} | periods | {name: live & frames for name, frames in sides.items()}
