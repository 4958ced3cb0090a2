"""Tying each snapshot to one of a few anchors by its background, and the anchors to each other."""

from collections import Counter
from dataclasses import dataclass, field

import cv2
import numpy as np

from pitchmap.calibration.flow import Flow
from pitchmap.core.arrays import Bools, Floats, Image
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size

SHRINK, MOST_FEATURES, FAINTEST = 2, 700, 0.008
LEAST_PAIRS, MOST_PAIRS, AGREEING_PX = 20, 60, 2.5
ENOUGH_OVERLAP, LEAST_OVERLAP = 0.8, 0.25
MOST_ANCHORS, ANCHORS_TRIED = 60, 4
LEAST_SPREAD = 0.08  # of the picture's width: a logo matches itself, in one corner
CARRIED_WITHIN_PX = 40  # of where flow puts it, since one stretch of fence is much like the next


@dataclass(frozen=True, eq=False)
class Link:
    anchor: int  # an observation
    pairs: Flow  # from the anchor's pixels to the snapshot's
    to_anchor: Floats  # their homography


@dataclass(frozen=True, eq=False)
class _Features:
    pixel: Floats
    descriptors: Image

    @classmethod
    def of(cls, image: Image, people: Floats) -> _Features:
        grey = cv2.resize(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), None, None, 1 / SHRINK, 1 / SHRINK, cv2.INTER_AREA)
        mask = np.ones_like(grey)
        for left, top, right, bottom in (people / SHRINK).astype(int).clip(0):
            mask[top : bottom + 1, left : right + 1] = 0
        sift = cv2.SIFT.create(MOST_FEATURES, contrastThreshold=FAINTEST, enable_precise_upscale=True)
        points, descriptors = sift.detectAndCompute(grey, mask)
        return cls((np.reshape([point.pt for point in points], (-1, 2)) + 0.5) * SHRINK, descriptors)


def mapped(homography: Floats, pixels: Floats) -> Floats:
    """NaN for those that it takes beyond the horizon."""
    through = pixels @ homography[:, :2].T + homography[:, 2]
    return through[..., :2] / np.where(through[..., 2:] * np.linalg.det(homography) > 0, through[..., 2:], np.nan)


def grid_of(size: Size, columns: int = 10, rows: int = 6) -> Floats:
    return (np.mgrid[:columns, :rows].reshape(2, -1).T + 0.5) / (columns, rows) * size


def is_within(pixels: Floats, size: Size) -> Bools:
    return np.asarray(((pixels >= 0) & (pixels < size)).all(axis=-1))


@dataclass
class Linker:
    size: Size
    links: dict[int, Link] = field(default_factory=dict)  # by snapshot; an anchor's is to itself
    between_anchors: list[tuple[int, Link]] = field(default_factory=list)
    _features: dict[int, _Features] = field(default_factory=dict)
    _carried: tuple[int, Floats] | None = None  # the latest anchor, and the homography to it by flow
    _turn: int = 0

    def carry(self, flow: Flow) -> None:
        """For each observation in turn, before its snapshot is added."""
        to_before = flow.to_before() if self._carried else None
        self._carried = (
            (self._carried[0], self._carried[1] @ to_before) if self._carried and to_before is not None else None
        )

    def add(self, index: int, image: Image, people: Floats) -> None:
        features, found = _Features.of(image, people), list[Link]()
        for anchor, expected in self._candidates():
            if link := self._matched(anchor, features, expected):
                found.append(link)
                if self._overlap(link.to_anchor) >= ENOUGH_OVERLAP:
                    break
        found = found or self._by_flow()
        best = max(found, key=lambda link: self._overlap(link.to_anchor), default=None)
        if (not best or self._overlap(best.to_anchor) < ENOUGH_OVERLAP) and self._make_room():
            self.between_anchors += [(index, link) for link in found]
            self._features[index] = features
            best = Link(index, Flow(grid_of(self.size), grid_of(self.size)), np.eye(3))
        if best:
            self.links[index], self._carried = best, (best.anchor, best.to_anchor)

    def to_anchors_from(self, root: int) -> dict[int, Floats]:
        """The homography from this anchor to each that is tied to it, by the fewest links."""
        reached: dict[int, Floats] = {root: np.eye(3)}
        for anchor in (queue := [root]):
            for later, link in self.between_anchors:
                if anchor in (later, link.anchor) and (other := later + link.anchor - anchor) not in reached:
                    step = link.to_anchor if anchor == later else np.linalg.inv(link.to_anchor)
                    reached[other] = step @ reached[anchor] / np.cbrt(np.linalg.det(step))
                    queue.append(other)
        return reached

    def main_anchor(self) -> int:
        """The most used, of the group that holds the most snapshots. Others are close-ups, or another camera's."""
        uses = Counter(link.anchor for link in self.links.values())
        return max(uses, key=lambda root: (sum(uses[anchor] for anchor in self.to_anchors_from(root)), uses[root]))

    def _candidates(self) -> list[tuple[int, Floats | None]]:
        """The anchors that flow expects to overlap, with the homography to each; after a cut, a few in turn."""
        if self._carried:
            expected = {anchor: to @ self._carried[1] for anchor, to in self.to_anchors_from(self._carried[0]).items()}
            near = sorted(expected, key=lambda anchor: -self._overlap(expected[anchor]))[:ANCHORS_TRIED]
            near = [anchor for anchor in near if self._overlap(expected[anchor]) > LEAST_OVERLAP]
            strangers = [anchor for anchor in self._features if anchor not in expected]
            self._turn += 1
            in_turn = [(strangers[self._turn % len(strangers)], None)] if strangers else []
            return [*in_turn, *((anchor, expected[anchor]) for anchor in near)]
        uses = Counter(link.anchor for link in self.links.values())
        return [(anchor, None) for anchor, _ in uses.most_common(3 * ANCHORS_TRIED)]

    def _matched(self, anchor: int, features: _Features, expected: Floats | None) -> Link | None:
        theirs = self._features[anchor]
        if min(len(theirs.pixel), len(features.pixel)) < LEAST_PAIRS:
            return None
        twos = cv2.BFMatcher().knnMatch(features.descriptors, theirs.descriptors, 2)
        clear = [(best.trainIdx, best.queryIdx) for best, second in twos if best.distance < 0.8 * second.distance]
        before, after = np.reshape(clear, (-1, 2)).astype(int).T
        pairs = Flow(theirs.pixel[before], features.pixel[after])
        if expected is not None:
            pairs = pairs[np.linalg.norm(mapped(expected, pairs.after) - pairs.before, axis=1) < CARRIED_WITHIN_PX]
        if len(pairs) < LEAST_PAIRS:
            return None
        to_anchor, agreeing = cv2.findHomography(pairs.after, pairs.before, cv2.USAC_DEFAULT, AGREEING_PX)
        if to_anchor is None or agreeing.sum() < LEAST_PAIRS:
            return None
        pairs = pairs[agreeing.ravel() > 0]
        if pairs.after.std(axis=0).max() < LEAST_SPREAD * self.size[0] or self._overlap(to_anchor) < LEAST_OVERLAP:
            return None
        return Link(anchor, _spread_out(pairs, self.size), np.asarray(to_anchor, float))

    def _by_flow(self) -> list[Link]:
        """A bare hall has nothing to match."""
        if not self._carried or self._overlap(self._carried[1]) < LEAST_OVERLAP:
            return []
        pairs = Flow(mapped(self._carried[1], grid_of(self.size)), grid_of(self.size))
        return [Link(self._carried[0], pairs[is_within(pairs.before, self.size)], self._carried[1])]

    def _overlap(self, to_anchor: Image) -> float:
        return float(is_within(mapped(to_anchor, grid_of(self.size, 20, 12)), self.size).mean())

    def _make_room(self) -> bool:
        """By dropping an anchor that nothing is tied to, if need be."""
        if len(self._features) >= MOST_ANCHORS:
            tied = {link.anchor for index, link in (*self.links.items(), *self.between_anchors) if index != link.anchor}
            for lone in sorted(set(self._features) - tied - {later for later, _ in self.between_anchors})[:1]:
                del self._features[lone], self.links[lone]
        return len(self._features) < MOST_ANCHORS


def _spread_out(pairs: Flow, size: Size) -> Flow:
    """One pair for each part of the picture, so that a tree does not outvote the ground."""
    cell = (pairs.after / size * (24, 14)).astype(int) @ (1, 24)
    chosen = np.unique(cell, return_index=True)[1]
    return pairs[chosen[np.linspace(0, len(chosen) - 1, min(MOST_PAIRS, len(chosen))).astype(int)]]


def link_snapshots(evidence: EvidenceStore, size: Size, scale: float, only: set[int] | None = None) -> Linker:
    """`scale` takes the source's pixels to those of the working `size`."""
    linker = Linker(size)
    for index, observation in enumerate(evidence):
        linker.carry(observation.flow)
        if len(observation.snapshot) and (only is None or index in only):
            linker.add(index, observation.snapshot.image(), observation.people * scale)
    return linker
