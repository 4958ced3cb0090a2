"""The review's queue, on tracking data that has been spoiled in known ways."""

from dataclasses import replace

import numpy as np
import pytest
from review_queue import Reviewer
from scripted_game import RATE, imported, scripted

from pitchmap import Request
from pitchmap.analysis.corrected import editor_of
from pitchmap.analysis.review import questions
from pitchmap.outputs.evaluation.objects import Objects
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.result.requests import apply_requests
from pitchmap.state.identities import DoubtRecord

pytestmark = pytest.mark.quick


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return imported(scripted(), tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="module")
def spoiled(game):
    """A2 has no number, and A6 and A7 are swapped from 10 to 20 s. Both that and a right stretch of A9 are in doubt."""
    ids = {who.number: who.track_id for who in game.match.identities if who.team == "A"}
    editor = editor_of(game, [])
    apply_requests(editor, [Request(action="swap", id="A6", value="A7 10-20"), Request(action="number", id="A2")])
    doubts = [
        DoubtRecord(track_id=ids[own], other_track_id=ids[other], start=10, end=20, confidence=sure)
        for own, other, sure in ((9, 8, 0.8), (6, 7, 0.5), (7, 6, 0.6))
    ]
    return replace(editor.finished(), corrections=(), play_by_play=game.play_by_play).with_match(doubts=doubts)


def test_following_the_queue_puts_everyone_right_the_weightiest_first(game, spoiled):
    numbers = np.array([who.number or 0 for who in game.match.identities])
    players = game.positions[game.positions.track_id > 0]
    truth = Objects(players.frame, players.track_id, players.box, players.xy, jersey=numbers[players.track_id])
    reviewer = Reviewer(spoiled, truth)
    assert reviewer.percent_right() == pytest.approx(100 * (1 - (34 + 2 * 10.1) / 34 / 22))
    asked = [(one.kind, round(one.seconds)) for one in reviewer.answered() if one.kind != "event"]
    assert asked == [("name", 34), ("swap", 5), ("swap", 2)]  # the swap has settled its mirror image
    assert reviewer.percent_right() == 100


def test_a_number_is_doubted_where_most_of_its_team_went_unread(game):
    def asked(unread):
        people = [
            who.model_copy(
                update={"number": None} if who.team == "A" and who.number in unread else {"number_confidence": 0.97}
            )
            for who in game.match.identities
        ]
        return [
            one.track_id
            for one in questions(editor_of(game.with_match(identities=people), []), [])
            if one.kind == "number"
        ]

    assert not asked({2}) and len(asked(range(3, 12))) == 2


def test_a_doubt_follows_its_identity_through_a_split(spoiled):
    editor = editor_of(spoiled, [])
    nine, later = spoiled.match.doubts[0].track_id, max(editor.identities) + 1
    apply_requests(editor, [Request(action="split", id=nine, value=1 / RATE)])
    assert later in [one.track_id for one in questions(editor, []) if one.kind == "swap"]


def test_a_doubtful_event_is_asked_about_until_it_is_kept_or_removed(game):
    events = [event.model_copy(update={"confidence": 0.4}) for event in game.events if event.type in ("shot", "out")]
    editor = editor_of(replace(game, play_by_play=PlayByPlay(game.phases, events)), [])
    shot, out = questions(editor, events)
    assert (shot.event.type, out.event.type) == ("shot", "out")
    apply_requests(editor, [*shot.answers[0].requests, *out.answers[1].requests])
    left = editor.finished().events
    assert left == [shot.event] and not questions(editor, left)
