"""What the review is worth: its queue is answered from the truth, in order, as a person who sees right would."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from long_identities import true_players, true_tracks
from targets import report

import pitchmap
from pitchmap.analysis.corrected import editor_of
from pitchmap.analysis.review import Question, questions
from pitchmap.core.arrays import Ints
from pitchmap.outputs.evaluation.objects import GOALKEEPER, NO_JERSEY, Objects
from pitchmap.result.requests import Request, apply_requests

ANSWERS, NOBODY = 30, -1


class Reviewer:
    """In blank shirts, the true track's id stands for the number that they know a player by."""

    def __init__(self, raw: pitchmap.Result, truth: Objects) -> None:
        self.editor, self._events, self._total = editor_of(raw, []), raw.events, len(truth)
        teams = {who.track_id: who.team for who in raw.match.identities if who.team}
        is_player = np.isin(raw.positions.track_id, [*teams])
        self._true = np.full(len(raw.positions), NOBODY)
        self._true[is_player] = true_tracks(raw.positions.frame[is_player], raw.positions.xy[is_player], truth)
        self._shirts = {}
        for track in np.unique(self._true[self._true != NOBODY]).tolist():
            own = truth[truth.track == track]
            number = 1 if own.role[0] == GOALKEEPER else int(own.jersey.max())  # the labels give a goalkeeper none
            team = teams[_commonest(raw.positions.track_id[self._true == track])]
            self._shirts[track] = team, track % 99 + 1 if number == NO_JERSEY else number

    def percent_right(self) -> float:
        """With the true team and number. Time in which a player is not found at all counts as wrong."""
        right = 0
        for who in self.editor.named_identities():
            wearers = [track for track, shirt in self._shirts.items() if shirt == (who.team, who.number)]
            right += np.isin(self._true[self.editor.rows(who.track_id)], wearers).sum()
        return 100 * right / self._total

    def answered(self) -> Iterator[Question]:
        while queue := questions(self.editor, self._events):
            apply_requests(self.editor, self._answer(queue[0]))
            yield queue[0]

    def _answer(self, question: Question) -> list[Request]:
        by_key = {answer.key: [*answer.requests] for answer in question.answers}
        if not question.typed or not question.track_id:
            return by_key["y"]
        rows = self.editor.rows_between(question.track_id, *(question.span or (0, np.inf)))
        people = {who.track_id: (who.team, who.number) for who in self.editor.named_identities()}
        shirt = self._shirts.get(_commonest(self._true[rows]))
        typed = [question.typed.model_copy(update={"value": question.typed.value.format(shirt and shirt[1])})]
        if question.kind == "name":
            return by_key["x"] if not shirt else typed if shirt[0] == people[question.track_id][0] else by_key["t"]
        if question.kind == "number":
            return typed if shirt and shirt != people[question.track_id] else by_key["y"]
        if shirt and shirt == people.get(question.other_track_id or 0):
            return by_key["n"]
        own = people[question.track_id]
        return typed if shirt and shirt != own and shirt[0] == own[0] and shirt in people.values() else by_key["y"]


def _commonest(values: Ints) -> int:
    unique, counts = np.unique(values, return_counts=True)
    return int(unique[counts.argmax()])


def review_figures(raw: pitchmap.Result, truth: Objects) -> dict[str, float]:
    reviewer = Reviewer(raw, truth)
    before, answered = reviewer.percent_right(), reviewer.answered()
    kinds = [question.kind for _, question in zip(range(ANSWERS), answered, strict=False)]
    after, more = reviewer.percent_right(), sum(1 for _ in answered)
    return {
        "percent named right before the review": before,
        "percent named right after the review": after,
        "answers that name somebody": kinds.count("name") + kinds.count("number"),
        "answers about swaps": kinds.count("swap"),
        "questions left": more,
        "percent named right with all answered": reviewer.percent_right(),
    }


if __name__ == "__main__":
    result, labelled = map(Path, sys.argv[1:])
    sys.exit(report("Review", review_figures(pitchmap.load(result, corrected=False), true_players(labelled))) > 0)
