"""Events and off-screen players take seconds, so they follow the corrections on a thread of their own."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from pitchmap.analysis.corrected import with_corrections
from pitchmap.result.corrections import Correction
from pitchmap.result.editor import LEAVE_THE_PLAY
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.result.result import Result
from pitchmap.state.positions import Basis, Positions

QUIET_S = 1.5  # without a correction, before the work begins


@dataclass(frozen=True)
class Findings:
    edition: int
    play_by_play: PlayByPlay  # without the user's word on single events
    estimates: Positions


class Follower:
    """Until new findings are ready, the last ones stand."""

    def __init__(self, raw: Result) -> None:
        self.latest = Findings(0, PlayByPlay(raw.phases, raw.events), Positions.none())
        self._raw, self._editions, self._working = raw, count(1), threading.Lock()
        self._wanted: list[Correction] | None = None
        self._done: list[Correction] | None = None
        self._timer = threading.Timer(0, self.stop)

    @property
    def is_behind(self) -> bool:
        return self._done is not self._wanted

    def follow(self, corrections: Sequence[Correction]) -> None:
        wanted: list[Correction] = [one for one in corrections if not isinstance(one, LEAVE_THE_PLAY)]
        if wanted != self._wanted:
            self._timer.cancel()
            self._wanted, self._timer = wanted, threading.Timer(QUIET_S, self._work, [wanted])
            self._timer.daemon = True
            self._timer.start()

    def stop(self) -> None:
        self._timer.cancel()
        self._wanted = None

    def _work(self, corrections: list[Correction]) -> None:
        with self._working:
            try:
                if corrections is self._wanted:
                    self._find(corrections)
            finally:
                self._done = corrections

    def _find(self, corrections: list[Correction]) -> None:
        result = with_corrections(self._raw, corrections)
        found = PlayByPlay(result.phases, result.events)
        self.latest = replace(self.latest, edition=next(self._editions), play_by_play=found)
        if corrections is self._wanted:
            whole = result.play(off_screen=True).positions
            self.latest = Findings(next(self._editions), found, whole[whole.basis == Basis.ESTIMATED])
