"""Handling things takes an action, as picking up a weapon does (S8, A10). A weapon keeps its ammunition."""

from collections.abc import Mapping
from dataclasses import replace

from paravent.engine.names import new_id
from paravent.engine.phrases import Text
from paravent.games.common.things.hands import Hands
from paravent.games.savage.model.fighter import Fighter, LyingWeapon
from paravent.games.savage.model.hands import BARE_HANDS, OTHER_FIST
from paravent.games.savage.model.labels import weapon_name
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import WeaponKind
from paravent.games.savage.rules.hitting.weapons import restock
from paravent.games.savage.rules.turns import acting_turn, take_action


class SavageHands(Hands[SavageScene, Fighter, LyingWeapon]):
    def take_action(self, scene: SavageScene, who: Fighter, deed: str) -> None:
        take_action(scene, who, acting_turn(scene, who, free_play=True), deed, rolled=False)

    def weapons(self, who: Fighter) -> Mapping[str, Text]:
        """Not its claws, nor anything while it is in another shape."""
        weapons = () if who.true_sheet else who.sheet.weapons
        return {weapon.id: weapon_name(weapon) for weapon in weapons if weapon.kind is not WeaponKind.NATURAL}

    def dropped(self, scene: SavageScene, who: Fighter) -> Mapping[str, str]:
        return dict.fromkeys(who.dropped, scene.battlefield.places[who.id]) if who.dropped else {}

    def disarm(self, who: Fighter, weapon: str) -> LyingWeapon:
        lost, left = who.sheet.weapon[weapon], next((s for s in who.supplies if s.weapon == weapon), None)
        who.sheet = replace(who.sheet, weapons=tuple(one for one in who.sheet.weapons if one is not lost))
        who.supplies = tuple(other for other in who.supplies if other is not left)
        who.in_hand = tuple(other for other in who.in_hand if other != weapon)
        who.dropped = tuple(other for other in who.dropped if other != weapon)
        return LyingWeapon("", lost, left)

    def arm(self, who: Fighter, loose: LyingWeapon) -> None:
        """Into an empty hand, or else stowed. In another shape, it joins the fighter's own sheet."""
        sheet = who.true_sheet or who.sheet
        key = new_id(loose.weapon.name or loose.weapon.id, {*sheet.weapon, BARE_HANDS.id, OTHER_FIST.id})
        sheet = replace(sheet, weapons=(*sheet.weapons, replace(loose.weapon, id=key)))
        if who.true_sheet:
            who.true_sheet = sheet
            return
        who.sheet, who.in_hand = sheet, who.in_hand or (key,)
        if loose.left:
            restock(who, replace(loose.left, weapon=key))

    def name_of(self, loose: LyingWeapon) -> Text:
        return weapon_name(loose.weapon)


HANDS = SavageHands()
