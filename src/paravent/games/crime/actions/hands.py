"""Handling things takes an action, as picking up a weapon does (C23). A gun keeps its rounds."""

from collections.abc import Mapping
from dataclasses import replace

from paravent.engine.phrases import Text
from paravent.games.common.things.hands import Hands
from paravent.games.crime.model.character import CrimeCharacter
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.weapons import LyingWeapon, new_weapon
from paravent.games.crime.rules.turns import spend_action, why_not_act


class CrimeHands(Hands[CrimeScene, CrimeCharacter, LyingWeapon]):
    def take_action(self, scene: CrimeScene, who: CrimeCharacter, deed: str) -> None:
        scene.forbid(why_not_act(scene, who))
        spend_action(scene, who)

    def weapons(self, who: CrimeCharacter) -> Mapping[str, Text]:
        return {weapon.id: weapon.label for weapon in who.sheet.weapons}

    def dropped(self, scene: CrimeScene, who: CrimeCharacter) -> Mapping[str, str]:
        return dict(who.dropped)

    def disarm(self, who: CrimeCharacter, weapon: str) -> LyingWeapon:
        lost = next(one for one in who.sheet.weapons if one.id == weapon)
        loose = LyingWeapon("", lost, who.rounds(lost))
        who.load(lost, lost.shots)
        who.sheet = replace(who.sheet, weapons=tuple(one for one in who.sheet.weapons if one is not lost))
        who.dropped = tuple(entry for entry in who.dropped if entry[0] != weapon)
        who.in_hand = None if who.in_hand == weapon else who.in_hand
        return loose

    def arm(self, who: CrimeCharacter, loose: LyingWeapon) -> None:
        found = loose.weapon
        weapon = new_weapon(found.name, found.kind, found.shots, beside=who.sheet.weapons)
        who.sheet = replace(who.sheet, weapons=(*who.sheet.weapons, weapon))
        who.load(weapon, loose.rounds)

    def name_of(self, loose: LyingWeapon) -> Text:
        return loose.weapon.label


HANDS = CrimeHands()
