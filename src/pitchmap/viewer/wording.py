"""People and problems in the page's words, for someone who has no terminal."""

import errno
import re

from pitchmap.core.files import NO_ROOM
from pitchmap.result.match import Match
from pitchmap.result.requests import ABOUT_SOMEONE, ABOUT_THE_MATCH
from pitchmap.state.identities import IdentityRecord

# The messages are written for the command line.
FOR_THE_PAGE = {
    rf"^({'|'.join(ABOUT_SOMEONE + ABOUT_THE_MATCH)}): ": "",
    r"^the (number|landmarks): ": "",
    r"mark its landmarks in `pitchmap view`, or pass --landmarks": "choose Match, then Mark landmarks",
    r"naming its layout with --pitch": "adding it again with its layout",
    r"name the team that starts left with --team-a": "choose Match, then the team that starts on the left",
    r": say where it is with --source": ", so only the map is shown. Put the video back to watch it",
    r"( and|, and) --pitch": "",
    r", or pass --\S+": "",
    r"^another run is writing to .*": "another program is changing this match: try again when it has finished",
    r"^string should have at most": "a name has at most",
    r"\broster\b": "line-up",
    r"\b(left|right|centre|halfway)(_[a-z]+)+\b": lambda name: name[0].replace("_", " "),
}
SYSTEM_PROBLEMS = dict.fromkeys(NO_ROOM, "the disk is full") | {
    errno.EACCES: "pitchmap is not allowed to use this match's folder",
    errno.EPERM: "pitchmap is not allowed to use this match's folder",
    errno.EROFS: "this match's folder is read-only",
    errno.ENOENT: "a file of this match is missing",
}


def sentence(problem: str | Exception) -> str:
    text = str(problem)
    if isinstance(problem, OSError):
        text = SYSTEM_PROBLEMS.get(problem.errno or 0, "a file of this match could not be read or written")
    for pattern, replacement in FOR_THE_PAGE.items():
        text = re.sub(pattern, replacement, text)  # type: ignore[call-overload]
    starts_with_a_word = re.match(r"[a-z]+[ :,]", text)  # and not with a file's name
    return (text[0].upper() + text[1:] if starts_with_a_word else text).removesuffix(".") + "."


def title(who: IdentityRecord) -> str:
    """Only an id has a #, so that it is never taken for a shirt number."""
    unnamed = {"player": "Unnamed"}.get(who.role, who.role.capitalize())
    return who.name or (f"No. {who.number}" if who.number else f"{unnamed} #{who.track_id}")


def full_title(who: IdentityRecord, match: Match) -> str:
    return title(who) + "".join(f" ({team.label})" for team in match.teams if team.name == who.team)
