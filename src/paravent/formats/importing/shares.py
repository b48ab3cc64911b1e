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
        always, _, to_all = self._on_a_test(trait)
        return sum(always) + to_all

    def at_times(self, trait: str) -> int:
        """What may be added to that, as the story or the weapon has it."""
        always, possible, _ = self._on_a_test(trait)
        return sum(possible) - sum(always)

    def at_best(self, trait: str) -> tuple[int, int]:
        """`of_trait` and `at_times`, but for the penalties, which a tool often leaves out of its dice."""
        always, possible, to_all = self._on_a_test(trait)
        sure, most = (sum(max(value, 0) for value in values) for values in (always, possible))
        return sure + max(to_all, 0), most - sure

    def _on_a_test(self, trait: str) -> tuple[list[int], list[int], int]:
        """The trait's modifiers that always count, all that it has, and the sum of those to every trait."""
        at = Occasion(self._fighter, purpose=Purpose.TEST, trait=trait)
        always = [term.value for term in trait_modifiers(self._scene, at, (trait,))]
        bonuses = self._scene.effects_of(self._fighter).to_traits.get(bare(trait), ())
        return (
            always,
            [one.term.value for one in bonuses],
            total(modifiers(self._scene, Stat.TRAIT_ROLLS, at)),
        )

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
