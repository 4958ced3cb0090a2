"""A clip's drawings and title, on one frame."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.boxes import centres, extents, feet
from pitchmap.geometry.camera import Size
from pitchmap.outputs.captions import name_of
from pitchmap.outputs.clips.clip import Clip
from pitchmap.outputs.overlay.style import BLACK, WHITE, Style, styles, team_styles
from pitchmap.result.play import players_by_track
from pitchmap.result.result import Result
from pitchmap.state.identities import TeamName
from pitchmap.state.positions import Positions
from pitchmap.video import drawing

FONT, TAG_SCALE, TITLE_SCALE, MARGIN_PX = cv2.FONT_HERSHEY_SIMPLEX, 0.55, 0.75, 16
CIRCLE = np.column_stack([f(np.linspace(0, 2 * np.pi, 40)) for f in (np.cos, np.sin)])
RING = CIRCLE * (0.42, 0.15)  # on the ground, in an athlete's heights
LIT, UNLIT_BRIGHTNESS, SOFT_EDGE = CIRCLE * (0.85, 1.0), 0.62, 8
SHAPE_OPACITY = 0.2


class ClipPainter:
    def __init__(self, result: Result, size: Size) -> None:
        self.result, self.scale = result, size[0] / result.size[0]
        self.players, self.styles = players_by_track(result.match), styles(result.match)
        self.teams = team_styles(result.match)

    def check(self, clip: Clip) -> None:
        for one in clip.drawings:
            if unknown := [track_id for track_id in one.track_ids if track_id not in self.players]:
                raise PitchmapError(f"there is no athlete with id {unknown[0]}")
            if one.team and one.team not in self.teams:
                raise PitchmapError(f"no team {one.team} was found in this match")

    def paint(self, clip: Clip, frame: int, canvas: Image) -> Image:
        seen = self.result.positions[slice(*np.searchsorted(self.result.positions.frame, (frame, frame + 1)))]
        seen = seen[np.isin(seen.track_id, [*self.players]) & np.isfinite(seen.box[:, 0])]
        lit = self._of(seen, [each for one in clip.drawings if one.kind == "spotlight" for each in one.track_ids])
        self._dim_all_but(canvas, lit)
        for one in clip.drawings:
            if one.kind == "shape" and one.team:
                self._shape(canvas, seen, one.team)
            elif one.kind == "lines":
                self._lines(canvas, seen, one.track_ids)
        self._name(canvas, lit)
        if clip.title:
            _tag(canvas, np.zeros(2), Style(BLACK, clip.title), TITLE_SCALE)
        return canvas

    def _of(self, seen: Positions, track_ids: Sequence[int]) -> Positions:
        wanted = {self.players[track_id] for track_id in track_ids}
        return seen[np.array([self.players[track_id] in wanted for track_id in seen.track_id.tolist()], bool)]

    def _dim_all_but(self, canvas: Image, lit: Positions) -> None:
        if not len(lit):
            return
        # Drawn small and enlarged, which softens its edge.
        light = np.full(np.array(canvas.shape[:2]) // SOFT_EDGE, 255 * UNLIT_BRIGHTNESS, np.uint8)
        for box in lit.box * self.scale:
            drawing.fill(light, (centres(box) + LIT * extents(box)[1]) / SOFT_EDGE, (255,))
        enlarged = cv2.resize(cv2.blur(light, (3, 3)), canvas.shape[1::-1])
        cv2.multiply(canvas, cv2.cvtColor(enlarged, cv2.COLOR_GRAY2RGB), canvas, 1 / 255)

    def _name(self, canvas: Image, lit: Positions) -> None:
        self._rings(canvas, lit)
        for track_id, box in zip(lit.track_id.tolist(), lit.box * self.scale, strict=True):
            above = np.array([centres(box)[0], box[1] - MARGIN_PX])
            _tag(canvas, above, Style(self.styles[track_id].colour, name_of(self.players[track_id])))

    def _lines(self, canvas: Image, seen: Positions, track_ids: Sequence[int]) -> None:
        """A line whose player is out of view is left out."""
        self._rings(canvas, self._of(seen, track_ids))
        for one, other in pairwise(self._of(seen, [track_id]) for track_id in track_ids):
            if len(one) and len(other):
                ends = feet(np.array([one.box[0], other.box[0]])) * self.scale
                drawing.stroke(canvas, ends, BLACK, 4)
                drawing.stroke(canvas, ends, WHITE, 2)
                _tag(canvas, ends.mean(axis=0), Style(WHITE, f"{np.linalg.norm(one.xy[0] - other.xy[0]):.1f} m"))

    def _shape(self, canvas: Image, seen: Positions, team: TeamName) -> None:
        """The outline of its outfield players in view."""
        outfield = [track_id for track_id, who in self.players.items() if (who.team, who.role) == (team, "player")]
        side, colour = seen[np.isin(seen.track_id, outfield)], self.teams[team].colour
        if len(side) < 3:
            return
        outline = cv2.convexHull((feet(side.box) * self.scale).astype(np.float32))[:, 0].astype(float)
        tinted = canvas.copy()
        drawing.fill(tinted, outline, colour)
        cv2.addWeighted(tinted, SHAPE_OPACITY, canvas, 1 - SHAPE_OPACITY, 0, canvas)
        drawing.stroke(canvas, outline, colour, 2, closed=True)
        self._rings(canvas, side)
        depth, width = np.ptp(side.xy, axis=0)
        label = f"{self.teams[team].label}: {len(side)} in view, {width:.0f} m wide, {depth:.0f} m deep"
        _tag(canvas, np.array([canvas.shape[1] * (team == "B"), canvas.shape[0]]), Style(colour, label))

    def _rings(self, canvas: Image, athletes: Positions) -> None:
        for track_id, box in zip(athletes.track_id.tolist(), athletes.box * self.scale, strict=True):
            ring = feet(box) + RING * max(extents(box)[1], 24)
            drawing.stroke(canvas, ring, WHITE, 3)
            drawing.stroke(canvas, ring, self.styles[track_id].colour, 2)


def _tag(canvas: Image, centre: Floats, style: Style, scale: float = TAG_SCALE) -> None:
    """Moved, and made smaller, as far as it takes to keep it inside the picture."""
    text, room = _printable(style.label), np.array(canvas.shape[1::-1]) - 2 * MARGIN_PX
    scale *= min(0.95 * room[0] / max(cv2.getTextSize(text, FONT, scale, 1)[0][0], 1), 1)
    padding = round(10 * scale)
    size = np.array([cv2.getTextSize(text, FONT, scale, 1)[0][0], round(20 * scale)]) + 2 * padding
    left, top = np.clip(centre - size / 2, MARGIN_PX, MARGIN_PX + room - size).astype(int).tolist()
    width, height = size.tolist()
    cv2.rectangle(canvas, (left, top), (left + width, top + height), style.colour, cv2.FILLED)
    cv2.putText(canvas, text, (left + padding, top + height - padding), FONT, scale, style.ink, 1, cv2.LINE_AA)


def _printable(text: str) -> str:
    """Before version 5, OpenCV's font has no accents."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    if hasattr(cv2, "FontFace"):
        return text
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
