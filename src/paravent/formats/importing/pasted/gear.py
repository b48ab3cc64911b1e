"""Gear, in a list, in bullets or in a sentence: weapons, shields, armour and possessions."""

import re
from dataclasses import dataclass, field

from paravent.formats.game_format import Document
from paravent.formats.importing import arms
from paravent.formats.importing.pasted.figures import Figures, read_figures
from paravent.formats.importing.pasted.items import (
    ARMOR,
    LEADS_IN,
    counted,
    items_of,
    name_and_figures,
    named_thing,
)
from paravent.formats.importing.pasted.weapons import told_by_its_name, weapon_keys
from paravent.formats.importing.topics import speaks_of_rules
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    DENIAL,
    LONGEST_ITEM,
    any_of,
    brackets,
    pattern,
    plain,
    unbracketed,
)
from paravent.games.common.sheet_dice import compact

_REFERS_BACK = pattern(r"(?:these|they|each|all|both|which|that|usually|doing|dealing|qui|tous|chacun)\b")
_ANOTHER = pattern(r"\b(?:leaders?|officers?|captains?|chiefs?|some|others|one in|chefs?|certains|autres)\b")
_BARE_NUMBER = re.compile(r"([^()]+?) ?\((\d{1,2})\)")
_VEHICLE = any_of("car limousine limo truck van tank vehicle wagon jeep bike boat voiture camion vehicule")
_LACKED = pattern(r"(?:no|without|sans|aucune?|pas) ")
_LIMB_ARMOR = any_of(
    "helm helmet casque heaume coif gauntlet gantelet bracer greave vambrace boot botte cap legging"
)
_TRINKET = any_of(r"ring anneau amulet amulette potion tool outil \w*kit trousse horse cheval barding sight")
_NAMED_ARMOR = any_of(r"armou?r armure \w*mail cotte cuirasse? breastplate hauberk kevlar")
_WORN = any_of(
    r"\w*coat cloak duster robe \w*suit hide skin fur shirt corselet kevlar flak uniform clothing clothes "
    "chain scale gambeson gambison brigandine pad padding manteau cape cire peau fourrure veste "
    "pourpoint broigne"
)
_PROSTHESIS = any_of(r"jambe_de_bois prothese peg_?leg wooden_leg prosthe\w+")
_HARMLESS = {"armor", "plus", "toughness", "parry", "tags", "min_strength", "ap", "cost", "damage"}
"""On what is no weapon. `26 pa` and `28 pp` are coins."""
_FISTS = ("unarmed", "unarmed attack", "mains nues")
_WEAPON_FIGURES = ("range", "ap", "rof", "template")


@dataclass(slots=True)
class Kit:
    """Reads a block's gear into its transcript, and keeps what only the whole block can settle."""

    into: Transcript
    worn: list[int] = field(default_factory=list)
    oddly_worn: list[str] = field(default_factory=list)
    """Nothing but a `(+1)` says that these are armour."""
    bare_armor: list[str] = field(default_factory=list)
    hide: int = 0
    prosthesis: str = ""
    unfigured: list[tuple[str, Document]] = field(default_factory=list)
    """Weapons that are only named, with their usual figures."""
    shields: list[str] = field(default_factory=list)
    """Those that are only named."""

    def read_list(self, text: str, *, are_weapons: bool = False) -> None:
        """In a sentence, figures may follow the names that they are for, and most clauses are no item."""
        items, named_before = items_of(text), len(self.unfigured)
        is_prose = any(LEADS_IN.match(unbracketed(item[:LONGEST_ITEM])) for item in items)
        self.into.describe(text if is_prose else "")
        has_a_subject = False
        for item in items:
            has_a_subject = has_a_subject or (is_prose and bool(_ANOTHER.search(item[:LONGEST_ITEM])))
            if len(item) > LONGEST_ITEM:
                self.into.keep(item)
                continue
            if _LACKED.match(item) and not re.search(r"\d", item):
                self.into.describe(item)
                continue
            name, figures = name_and_figures(_with_its_plus(item))
            if "damage" in figures.found and self.unfigured[named_before:] and _REFERS_BACK.match(name):
                for named, _ in self.unfigured[named_before:]:
                    self.weapon(named, figures, item)
                del self.unfigured[named_before:]
                self.into.keep(item, "from_prose")
            elif figures.found or not is_prose or len(named_thing(name)[0].split()) <= 4:
                worn = len(self.worn)
                self._item(item, name, figures, is_weapon=are_weapons and not is_prose)
                if has_a_subject and len(self.worn) > worn:  # It may be only their leader's.
                    self.into.keep(item, "from_prose")
            elif arms.may_be_a_weapon(item):
                self.into.keep(item, "no_damage")
            elif speaks_of_rules(item):
                self.into.keep(item)
            if figures.found:
                named_before = len(self.unfigured)

    def read_entry(self, text: str, *, are_weapons: bool = False) -> None:
        """A bullet. After a title and its colon, commas and full stops start no other item."""
        title, colon, details = text.partition(":")
        if (
            not colon
            or len(title) > 60
            or title.count("(") != title.count(")")
            or len(text) > 4 * LONGEST_ITEM
        ):
            self.read_list(text, are_weapons=are_weapons)
            return
        lists_weapons = any("damage" in read_figures(found[1]).found for found in brackets(details))
        if lists_weapons and "damage" not in read_figures(unbracketed(details)).found:
            self.read_list(details, are_weapons=are_weapons)  # `Melee: sword (Str+d8), knife (Str+d4)`.
            return
        name, figures = name_and_figures(title.strip())
        said = read_figures(details)
        if not figures.found:
            figures = said
        elif said.found or said.rest:
            self.into.describe(text)
        if figures.rest and not re.search(r"\d", details.partition(". ")[2]):
            figures.rest = read_figures(details.partition(". ")[0]).rest
            self.into.describe(text)
        self._item(text, name, figures, is_weapon=are_weapons, kept_as=title.strip())

    def weapon(self, name: str, figures: Figures, typed: str, **more: object) -> bool:
        keys, doubts = weapon_keys(name, figures)
        if not self.into.weapon({**keys, **more}, typed, skill_die=figures.skill_die):
            return False
        for doubt in doubts:
            self.into.keep(typed, doubt)
        return True

    def finish(self, shield_share: int) -> None:
        """`shield_share` is the 1 of `Parry: 6 (1)`."""
        into = self.into
        for name, usual in self.unfigured:
            if listed := into.weapons_like(counted(name)[0]):
                into.possession(name)
                for weapon in listed:
                    weapon.update({**told_by_its_name(name), **weapon})
            elif self.weapon(name, Figures(dict(usual)), name):
                into.warn("usual_weapon", name)
        if self.shields and shield_share and not into.has_parrying_gear():
            into.weapon({"name": self.shields.pop(0), "kind": "shield", "parry": shield_share}, "")
        for name in self.shields:
            into.possession(name)
            if "parry" not in into:
                into.warn("bare_shield", name)
        if "armor" not in into and (armor := max(self.worn, default=0) + self.hide):
            into.state("armor", armor, f"+{armor}")
            for typed in self.oddly_worn:
                into.warn("armor_doubt", typed)
            if len(set(self.worn)) > 1:
                into.warn("best_armor", str(max(self.worn)))
        elif (
            self.hide
            and (more := self.hide - int(into.keys["armor"]))
            and (more > 0 or not into.keys.get("possessions"))
        ):
            into.warn("armor_check", into.typed["armor"])
        if self.bare_armor and "armor" not in into:
            into.warn("bare_armor", self.bare_armor[0])
        if self.prosthesis and into.held("one_leg"):
            into.state("prosthesis", True, self.prosthesis)
            into.warn("prosthesis", self.prosthesis)

    def _item(self, typed: str, name: str, figures: Figures, *, is_weapon: bool, kept_as: str = "") -> None:
        into, found, words = self.into, figures.found, plain(name)
        name, is_prose = named_thing(name)
        if _PROSTHESIS.search(words):
            self.prosthesis = typed
        if words in _FISTS and plain(found.get("damage", "str")) in ("str", "for"):
            return
        if "damage" in found and (is_weapon or _is_a_weapon(words, figures)):
            if self.weapon(name or typed, figures, typed) and is_prose:
                into.keep(typed, "from_prose")
            elif not (is_weapon or figures.says_damage or len(found) > 1 or arms.names_a_weapon(words)):
                into.warn("weapon_doubt", typed)
        elif arms.SHIELD.search(words) and (parry := found.get("parry") or found.get("plus")):
            into.weapon({"name": name, "kind": "shield", "parry": parry}, typed)
            if figures.rest or len(found) > 1:
                into.keep(typed, "partly", changes_fight=figures.rest)
        elif arms.SHIELD.search(words) and not found and not is_prose:
            self.shields.append(typed)
        elif not found and len(name.split()) <= 5 and (usual := arms.usual_figures(counted(name)[0])):
            self.unfigured.append((name, usual))
            into.describe(typed if name != typed else "")
        else:
            self._possession(typed, kept_as or typed, words, figures, is_weapon=is_weapon)

    def _possession(self, typed: str, name: str, words: str, figures: Figures, *, is_weapon: bool) -> None:
        into, found = self.into, figures.found
        into.possession(name)
        into.describe(typed if name != typed else "")
        is_armed = arms.names_a_weapon(words) and not ARMOR.search(words)
        armor = self._wear(typed, words, found, is_armed=bool(is_armed))
        if "parry" in found:
            into.parry_bonus += int(compact(found["parry"]))
        if "damage" not in found and into.weapons_like(unbracketed(name)):
            if found:
                into.keep(typed, "partly")
        elif is_weapon or "range" in found or (is_armed and found) or arms.may_be_a_weapon(name):
            into.keep(typed, "no_damage")
        elif not found.get("damage", "Str").isalpha():
            into.keep(typed, "no_weapon", changes_fight=not arms.NO_WEAPON.search(words))
        elif set(found) - _HARMLESS or (armor and figures.rest):
            into.keep(typed, "partly", changes_fight=not (armor or arms.NO_WEAPON.search(words)))
        elif re.search(r"(?i)\b(?:str|for) ?\+|\dd\d", typed):
            into.keep(typed, "no_weapon", changes_fight=not arms.NO_WEAPON.search(words))
        elif not (armor or found.keys() & {"parry", "toughness"}) and speaks_of_rules(typed):
            into.keep(typed, "not_automated")

    def _wear(self, typed: str, words: str, found: Document, *, is_armed: bool) -> object:
        """Counts what protects its owner, and gives its armour if it has any."""
        into = self.into
        armor = found.get("armor") or (None if is_armed or _TRINKET.search(words) else found.get("plus"))
        if _VEHICLE.search(words):
            armor = None
        elif armor:
            into.toughness_bonus += int(compact(found.get("toughness", 0)))
        elif "toughness" in found and _TRINKET.search(words):
            into.toughness_bonus += int(compact(found["toughness"]))
        else:
            armor = found.get("toughness")
        if not found and _NAMED_ARMOR.search(words) and len(words.split()) < 6 and not DENIAL.search(typed):
            self.bare_armor.append(typed)
        if armor and not (_LIMB_ARMOR.search(words) and not re.search(r" (?:and|with|et|avec) ", words)):
            self.worn.append(int(compact(armor)))
            if list(found) == ["plus"] and not (ARMOR.search(words) or _WORN.search(words)):
                self.oddly_worn.append(typed)
        return armor


def _with_its_plus(item: str) -> str:
    """The number of `chain mail (3)` is its armour, and not how many there are."""
    bare = _BARE_NUMBER.fullmatch(item)
    return f"{bare[1]} (+{bare[2]})" if bare and ARMOR.search(plain(bare[1])) else item


def _is_a_weapon(words: str, figures: Figures) -> bool:
    if arms.NO_WEAPON.search(words) and figures.found["damage"].isalpha():
        return False  # A potion of Strength.
    if figures.says_damage or any(key in figures.found for key in _WEAPON_FIGURES):
        return True
    return (
        arms.names_a_weapon(words)
        or arms.may_be_a_weapon(words)
        or not (arms.NO_WEAPON.search(words) or figures.rest)
    )
