"""What a correction would cost, besides doing what it says. The page asks before any of it is lost."""

from collections.abc import Iterator

from pitchmap.result.corrections import Anchor, Delete, Merge, SetNumber
from pitchmap.result.editor import Editor
from pitchmap.state.identities import IdentityRecord
from pitchmap.viewer.wording import full_title


def losses(before: Editor, after: Editor) -> list[str]:
    """A sentence for each. `after` has the corrections of `before`, and more."""
    then, now = ({who.track_id: who for who in editor.named_identities()} for editor in (before, after))
    renumbered, costs = set[int](), []

    def at(anchor: Anchor) -> IdentityRecord:
        return then[int(before.positions.track_id[before.find(anchor)])]

    for correction in after.corrections[len(before.corrections) :]:
        match correction:
            case SetNumber():
                renumbered.add(at(correction.who).track_id)
            case Delete():
                costs.append(f"{full_title(at(correction.who), before.match)} is removed from the whole match.")
            case Merge():
                kept, merged = at(correction.who), at(correction.value)
                renumbered.add(kept.track_id)
                costs += _of_a_merge(kept, merged, now.get(kept.track_id, kept), before)
    for track_id, who in then.items():
        if who.number and track_id in now.keys() - renumbered and not now[track_id].number:
            typed = ", which was typed by hand" * before.has_typed_number(track_id)
            costs.append(f"{full_title(who, before.match)} loses the number {who.number}{typed}.")
    return costs


def _of_a_merge(kept: IdentityRecord, merged: IdentityRecord, outcome: IdentityRecord, before: Editor) -> Iterator[str]:
    if kept.team != merged.team:
        yield f"{full_title(kept, before.match)} and {full_title(merged, before.match)} are not in one team."
    for who in (kept, merged):
        if who.number and who.number != outcome.number:
            yield f"The number {who.number} is dropped."
        if (typed_name := before.identities[who.track_id].name) and typed_name != outcome.name:
            yield f"The name {typed_name} is dropped."
