"""A stat block often writes an Edge's bonus into the die, where the rules add it at each roll."""

from dataclasses import replace

from paravent.formats.importing.shares import Shares
from paravent.formats.importing.transcript import Transcript
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.model.traits import SIDES, TraitDie
from paravent.games.savage.scene import PlayableScene


def counted_once(table: PlayableScene, read: Transcript, sheet: Sheet) -> Sheet:
    """`Notice d8+2` with Alertness is a d8. It may not be past a d12, or if the Edge counts at times."""
    if not (sheet.edges and any(die.bonus > 0 for _, die in sheet.skills)):
        return sheet
    shares = Shares(table.edition_id, Sheet(edges=sheet.edges))

    def without_its_share(skill: str, die: TraitDie) -> TraitDie:
        always, at_times, typed = shares.of_trait(skill), shares.at_times(skill), read.typed.get(skill, skill)
        if die.sides != SIDES[-1] and 0 < always <= die.bonus:
            read.warn("edge_share", typed, changes_fight=False)
            return replace(die, bonus=die.bonus - always)
        if 0 < always <= die.bonus or 0 < at_times <= die.bonus:
            read.keep(typed, "twice")
        return die

    return replace(sheet, skills=tuple((skill, without_its_share(skill, die)) for skill, die in sheet.skills))
