"""Events and the state of play follow the corrections, in tracking data too."""

import numpy as np
import pytest
from helpers import cli
from scripted_game import imported, scripted

import pitchmap
from pitchmap import Request
from pitchmap.analysis import corrected

pytestmark = pytest.mark.quick


@pytest.fixture
def game(tmp_path):
    """At 4 s A8 passes, at 6 s B9 cuts it out, and at 7 s B9 puts it out."""
    return imported(scripted(), tmp_path)


def fix(game, *lines):
    """The result as it is then opened."""
    pitchmap.correct(game.folder, [Request(action=action, id=who, value=value) for action, who, value in lines])
    return pitchmap.load(game.folder)


def told(result, start=3, end=8):
    number = {who.track_id: who.number for who in result.match.identities}
    return [(e.type, e.team, number.get(e.track_id), e.success) for e in result.events if start < e.time < end]


def team_with_the_ball(result, time):
    return result.phases.possession[np.searchsorted(result.cameras.time, time)]


def test_a_team_correction_completes_a_pass_and_undoing_it_takes_that_back(game):
    assert told(game) == [("pass", "A", 8, False), ("recovery", "B", 9, None), ("pass", "B", 9, False)]
    result = fix(game, ("number", "B9", 20), ("team", "B20", "A"))
    assert told(result) == [("pass", "A", 8, True), ("pass", "A", 20, False)]
    assert (team_with_the_ball(game, 6.5), team_with_the_ball(result, 6.5)) == (1, 0)
    assert pitchmap.measure(result).teams[0].passing["match"].completed == 3
    pitchmap.undo(game.folder)
    assert pitchmap.undo(game.folder).events == game.events


def test_a_deleted_player_or_a_referee_does_not_cut_out_a_pass(game):
    for line in (("delete", "B9", None), ("role", "B9", "referee")):
        result = fix(game, line)
        assert told(result) == [("pass", "A", 8, False)] and team_with_the_ball(result, 6.5) == 0
        pitchmap.undo(game.folder)


def test_a_split_and_a_merge_change_who_passes_and_who_receives(game):
    split = fix(game, ("split", "A8", "3.2"))
    before, after = split.events[0].to_track_id, split.match.identities[-1].track_id
    assert before == game.events[0].to_track_id and split.events[1].track_id == after
    assert fix(game, ("merge", before, after)).events == game.events


def test_events_follow_the_ball(game):
    result = fix(game, ("no ball", None, "5.5-8.5"), ("ball", "A9", "5.5-7"))
    assert told(result)[0] == ("pass", "A", 8, True) and team_with_the_ball(result, 6.5) == 0
    result = fix(game, ("no ball", None, "0-34"))
    assert not result.events and set(result.phases.possession) == {-1}


def test_swapping_sides_unmakes_a_shot_and_leaves_a_providers_teams(game):
    result = fix(game, ("swap sides", None, None))
    assert told(result, 16, 17) == [("pass", "A", 11, False)] and result.match.identities == game.match.identities


def test_the_users_own_events_hold_through_other_corrections(game):
    fix(game, ("no event", None, "4.3"), ("event", "B9", "12 shot"), ("no event", None, "6.2"))
    result = fix(game, ("number", "B9", 20), ("team", "B20", "A"))
    # The recovery at 6 s is no longer found, and the pass a second later does not go in its place.
    assert told(result, 3, 8) == [("pass", "A", 20, False)] and told(result, 11, 13) == [("shot", "A", 20, None)]


def test_an_added_event_that_is_then_found_counts_once(game):
    fix(game, ("role", "B9", "referee"))
    track_id = next(event.track_id for event in game.events if event.type == "recovery")
    result = fix(game, ("event", track_id, "7.1 pass"), ("team", track_id, "B"))
    (kick,) = (event for event in result.events if 6.5 < event.time < 8)
    assert (kick.type, kick.success, kick.confidence) == ("pass", False, 1)


def test_events_are_found_again_only_when_they_can_have_changed_and_are_asked_for(game, monkeypatch):
    calls, find = [], corrected.find_play_by_play
    monkeypatch.setattr(corrected, "find_play_by_play", lambda result: calls.append(result) or find(result))
    assert len(fix(game, ("name", "A8", "Eight"), ("no event", None, "4")).events) == len(game.events) - 1
    result = fix(game, ("delete", "B9", None))
    assert len(result.table()) and not calls
    assert result.events and len(result.phases) and len(calls) == 1


def test_corrections_of_tracking_data_survive_importing_it_again(game, tmp_path, capsys):
    (tmp_path / "fixes.csv").write_text("action,id,value\ndelete,B9,")
    assert cli(capsys, "correct", game.folder, tmp_path / "fixes.csv")[0] == 0
    assert told(imported(scripted(), tmp_path)) == [("pass", "A", 8, False)]
    assert not imported(scripted(5), tmp_path).corrections
    for line in (("team a", None, "Reds"), ("landmarks", None, {"frame": 0, "points": {}})):
        with pytest.raises(pitchmap.PitchmapError, match="imported from tracking data"):
            fix(game, line)
