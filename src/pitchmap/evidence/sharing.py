"""A source's segments, from threads or, on a large machine, from several processes with a few threads each."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch, one_core_per_thread
from pitchmap.evidence.gather import Origin, gather, in_segments
from pitchmap.evidence.observer import FrameStages, Observer
from pitchmap.evidence.segments import Segment
from pitchmap.inference.networks import Networks
from pitchmap.video.cadence import Cadence
from pitchmap.video.picture import detail_size
from pitchmap.video.source import Source
from pitchmap.video.spans import Span, analysed_times, key_frame_index, plan_spans, rest_of

# Part of the work holds Python's lock, so one process cannot keep many more cores busy.
CORES_PER_PROCESS = 4
SPARE_THREADS = 1  # some are always waiting for that lock, or for a GPU
LEAST_FRAMES_TO_SHARE = 1000  # for fewer, starting the processes takes as long


@dataclass
class Gatherer:
    settings: Settings
    cores: int
    stopwatch: Stopwatch
    own_networks: Networks | None = None
    own: FrameStages = field(default_factory=FrameStages)

    @cached_property
    def networks(self) -> Networks:
        return self.own_networks or Networks.for_settings(self.settings, self.cores)

    def segments(
        self, source: Source, input_index: int, origin: Origin, done_until: float | None = None
    ) -> Iterator[Segment]:
        """In order. `done_until` is the time of the last frame that a stopped run stored."""
        processes = self.cores // CORES_PER_PROCESS
        shared = (
            processes > 1
            and self.settings.device == "cpu"  # a GPU gets one set of sessions, and so one process
            and source.frames_to_analyse >= LEAST_FRAMES_TO_SHARE
            and not self.own_networks
            and self.own == FrameStages()
        )
        with self.stopwatch.timing("decode"):
            index = key_frame_index(source)
        rest = rest_of(source, index, done_until)
        if index:
            rest = rest.sparing(index, analysed_times(source, index, self._cadence(source)))
        if not (shared and index):
            return self.of_span(source, input_index, origin, rest)
        spans = [span for span in plan_spans(source, index, self._cadence(source)) if span.until > rest.after + 1e-6]
        return self._in_processes(
            source, input_index, [replace(rest, until=spans[0].until), *spans[1:]] if spans else [], processes
        )

    def of_span(self, source: Source, input_index: int, origin: Origin, span: Span) -> Iterator[Segment]:
        cadence = self._cadence(source)
        observer = partial(Observer, self.networks, self.settings, self.stopwatch, self.own)
        # Above 1080p, decoding is most of the work.
        decoders = self.cores if detail_size(source.size) != source.size else -(-self.cores // 2)
        on_gpu = self.settings.device == "cuda" and not self.own_networks
        looks = self.stopwatch.timed("decode", span.looks(replace(source, on_gpu=on_gpu), cadence, decoders))
        threads = self.cores + (self.cores if on_gpu else SPARE_THREADS)
        observed = gather(looks, source, origin, cadence, observer, threads, threads * cadence.looks_per_key_frame)
        return in_segments(observed, cadence, input_index)

    def _cadence(self, source: Source) -> Cadence:
        return Cadence(source.frame_rate, self.settings.looks_per_s)

    def _in_processes(self, source: Source, input_index: int, spans: list[Span], processes: int) -> Iterator[Segment]:
        from loky import ProcessPoolExecutor  # unlike the standard one, it does not run the caller's script again

        cores, pool = -(-self.cores // processes), ProcessPoolExecutor(processes, timeout=10)
        pending: deque[Callable[[], tuple[list[Segment], dict[str, float], list[str]]]] = deque()
        try:
            for number in range(len(spans) + 2 * processes):
                if number < len(spans):
                    pending.append(
                        pool.submit(_work_on, self.settings, cores, source, input_index, spans[number]).result
                    )
                if number >= 2 * processes:
                    segments, seconds, warnings = pending.popleft()()
                    self.stopwatch.add(seconds)
                    source.warnings[:] = source.warnings or warnings
                    yield from segments
        finally:
            pool.shutdown(kill_workers=True)


@cache
def _gatherer(settings: Settings, cores: int) -> Gatherer:
    return Gatherer(settings, cores, Stopwatch())


def _work_on(
    settings: Settings, cores: int, source: Source, input_index: int, span: Span
) -> tuple[list[Segment], dict[str, float], list[str]]:
    gatherer = _gatherer(settings, cores)
    gatherer.stopwatch = Stopwatch()
    with one_core_per_thread():
        return list(gatherer.of_span(source, input_index, Origin(), span)), gatherer.stopwatch.seconds, source.warnings
