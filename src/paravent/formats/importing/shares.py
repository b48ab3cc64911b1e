"""What the catalogue's abilities add by themselves, which a sheet's figures must then leave out."""

from dataclasses import replace

from paravent.battlefield.zones import NOWHERE
from paravent.engine.names import bare
from paravent.games.common.cast import Role
from paravent.games.common.forms.form import MAX_NAME
from paravent.games.savage.model.labels import total
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.records.hooks import Penalty
from paravent.games.savage.model.sheet import Sheet, Weapon
from paravent.games.savage.rules.effects.circumstances import Occasion
from paravent.games.savage.rules.effects.modifiers import figure, modifiers, trait_modifiers
from paravent.games.savage.rules.effects.privileges import penalty_terms
from paravent.games.savage.scene import PlayableScene


class Shares:
    """Asks the rules, about someone who has nothing but this sheet."""

    def __init__(self, edition: str, sheet: Sheet, role: Role = Role.FOE) -> None:
        self._scene = scene = PlayableScene(edition_id=edition)
        self._fighter = scene.new_fighter("", "", role, sheet)
        self._fighter.sheet = replace(self._fighter.sheet, size=sheet.size)
        scene.add(self._fighter, NOWHERE.id)

    def of_figure(self, stat: Stat) -> int:
        return figure(self._scene, self._fighter, stat)[0]

    def of_trait(self, trait: str) -> int:
        """On any roll of it."""
        at = Occasion(self._fighter, purpose=Purpose.TEST, trait=trait)
        return total(
            trait_modifiers(self._scene, at, (trait,)) + modifiers(self._scene, Stat.TRAIT_ROLLS, at)
        )

    def at_times(self, trait: str) -> int:
        """What may be added to that, as the story or the weapon has it."""
        bonuses = self._scene.effects_of(self._fighter).to_traits.get(bare(trait), ())
        at = Occasion(self._fighter, purpose=Purpose.TEST, trait=trait)
        return sum(bonus.term.value for bonus in bonuses) - total(trait_modifiers(self._scene, at, (trait,)))

    def at_best(self, trait: str) -> tuple[int, int]:
        """`of_trait` and `at_times`, but for the penalties, which a tool often leaves out of its dice."""
        at = Occasion(self._fighter, purpose=Purpose.TEST, trait=trait)
        always = sum(max(term.value, 0) for term in trait_modifiers(self._scene, at, (trait,)))
        bonuses = self._scene.effects_of(self._fighter).to_traits.get(bare(trait), ())
        to_all = max(total(modifiers(self._scene, Stat.TRAIT_ROLLS, at)), 0)
        return always + to_all, sum(max(bonus.term.value, 0) for bonus in bonuses) - always

    def of_roll(self, purpose: Purpose) -> int:
        return total(modifiers(self._scene, purpose, Occasion(self._fighter, purpose=purpose)))

    def wounds(self) -> int:
        return self._scene.edition.wounds_carried(self._scene, self._fighter)

    def left_of(self, penalty: Penalty, points: int) -> int:
        """So many points of it, less those that are ignored."""
        return -total(penalty_terms(self._scene, penalty, penalty, -points, Occasion(self._fighter)))

    def of_weapon(self, name: str) -> int:
        """To hit with this one rather than with another."""
        own, other = (
            total(modifiers(self._scene, Stat.ATTACKS, Occasion(self._fighter, weapon=weapon)))
            for weapon in (Weapon(name=name[:MAX_NAME]), Weapon())
        )
        return own - other
