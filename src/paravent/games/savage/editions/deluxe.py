"""The Deluxe edition."""

from types import MappingProxyType

from paravent.battlefield.zones import Cover, Light
from paravent.engine.phrases import Phrase, phrase
from paravent.engine.requests import Procedure
from paravent.games.savage.content.loading import load_catalogue
from paravent.games.savage.content.power_loading import load_powers
from paravent.games.savage.editions.building import DELUXE_BUILDING
from paravent.games.savage.editions.perils import DELUXE_PERILS
from paravent.games.savage.editions.tasks import DELUXE_TASKS
from paravent.games.savage.model.attack_options import Called, FireMode, Firing, Trick
from paravent.games.savage.model.conditions import EXPOSED
from paravent.games.savage.model.edition import Edition
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.injuries import BodyPart
from paravent.games.savage.model.purposes import Stat
from paravent.games.savage.model.records.hooks import Privilege
from paravent.games.savage.model.scene import SavageScene, Turn
from paravent.games.savage.model.sheet import Weapon, WeaponKind
from paravent.games.savage.model.traits import AGILITY, STRENGTH
from paravent.games.savage.rules.combat import grappling, pushing, tricks
from paravent.games.savage.rules.combat.reactions import REACTIONS
from paravent.games.savage.rules.creatures.stings import CREATURES_REACTIONS
from paravent.games.savage.rules.effects.modifiers import figure
from paravent.games.savage.rules.powers.reactions import POWER_REACTIONS

_WOUNDS = Stat.WOUNDS


class Deluxe(Edition):
    id = "deluxe"
    privileges = MappingProxyType(
        {Privilege.DOUBLE_TAP: 1, Privilege.LEAD_WILD_CARDS: 1, Privilege.OFF_HAND_PARRY: 1}
    )

    criticals_stand = False
    extras_botch = False
    opposed_minimum = None
    light_hinders_notice = False
    groups_roll_together = False

    player_bennies = 3
    npc_wild_card_bennies = 2
    gm_bennies_a_player = 1

    joker = 2
    jokers_reward = ()
    ambushers_draw = False
    deals_to_the_fallen = False
    interrupt_trait = AGILITY
    multi_action = -2
    most_actions = 99
    repeats_actions = False
    reloading_on_the_run = None
    base_movement = 1

    base_parry = 2
    base_toughness = 2
    scales = ()
    heeds_minimum_strength = False

    most_gang_up = 4
    unarmed_defender = 2
    unarmed_with_the_drop = True
    two_weapons = 0
    off_hand = -2
    improvised = -1
    improvised_parry = -1
    unsteady = -2
    range_bands = (0, -2, -4)
    extreme_range = None
    cover = MappingProxyType(
        {Cover.NONE: 0, Cover.LIGHT: -1, Cover.MEDIUM: -2, Cover.HEAVY: -4, Cover.NEAR_TOTAL: -6}
    )
    light = MappingProxyType({Light.LIT: 0, Light.DIM: -1, Light.DARK: -2, Light.PITCH: -4})
    light_from_afar = light
    automatic_fire = -2
    mounts_stop_recoil = False
    suppression = 0
    shares_dice_after_the_roll = False
    fire_modes = MappingProxyType(
        {FireMode.DOUBLE_TAP: Firing(1, 1, rounds=2), FireMode.BURST: Firing(2, 2, rounds=3)}
    )
    shotgun = 2
    shotgun_dice = ((6, 6, 6), (6, 6), (6,))
    strays_on = 1
    spray_strays_on = 2
    wild_attack = 2
    wild_for_the_turn = False
    desperate_attacks = ()
    aim = 2
    aim_cancels = 0
    aims_at_someone = False
    called_shots = MappingProxyType({Called.LIMB: -2, Called.HEAD: -4})
    head_damage = 4
    disarms = False
    nonlethal = None
    the_drop = 4
    knockout = None
    full_defence = 2
    frenzy = -2
    sweep = -2

    escape_traits = MappingProxyType({STRENGTH: 0, AGILITY: 0})
    crush_traits = (STRENGTH, AGILITY)
    finishes = False
    trick_effects = ()

    support_raises = None
    botched_support = 0
    dive = -2
    trap = -2
    no_supplies = -2

    perils = DELUXE_PERILS
    tasks = DELUXE_TASKS
    building = DELUXE_BUILDING
    wild_card_wounds = 3
    most_wound_penalty = 3
    least_to_survive = 2
    injury_steps = (3, 5, 10, 11)
    sequel_steps = MappingProxyType({BodyPart.GUTS: (3, 5), BodyPart.HEAD: (3, 5)})
    draws_sequels = True
    fatigue_an_hour = 0
    revives_before_healing = True
    botched_healing_wounds = False

    def __init__(self) -> None:
        self.catalogue, self.powers = load_catalogue(self.id), load_powers(self.id)
        self.reactions = {**REACTIONS, **CREATURES_REACTIONS, **POWER_REACTIONS}

    def rounds_fired(self, dice: int) -> int:
        """N skill dice take N² rounds (S13)."""
        return dice * dice

    def wounds_carried(self, scene: SavageScene, fighter: Fighter) -> int:
        """One wound takes an Extra out, however large, unless an ability says otherwise (S21)."""
        usual = self.wild_card_wounds if fighter.sheet.wild_card else 0
        if _WOUNDS not in scene.effects_of(fighter).bonuses:
            return usual
        return max(usual + sum(figure(scene, fighter, _WOUNDS)), 0)

    def patient_penalty(self, patient: Fighter) -> int:
        """The patient's wounds weigh on healing, by skill or by power (S22, S23)."""
        return -patient.wounds

    def gang_up(self, scene: SavageScene, attacker: Fighter, target: Fighter, allies: list[Fighter]) -> int:
        return len(allies)

    def attack_wildly(self, scene: SavageScene, attacker: Fighter) -> None:
        scene.give(attacker, EXPOSED)

    def why_not_shoot_engaged(
        self, shooter: Fighter, weapon: Weapon, *, into_the_melee: bool
    ) -> Phrase | None:
        """Only a pistol, and only at a foe in that melee (S12)."""
        if weapon.kind is not WeaponKind.PISTOL:
            return phrase("savage-engaged-shooter", who=shooter)
        return None if into_the_melee else phrase("savage-engaged-pistol", who=shooter)

    def meets_parry(self, weapon: Weapon) -> bool:
        return weapon.kind is WeaponKind.PISTOL

    def trick_traits(self, fighter: Fighter) -> tuple[str, ...]:
        return tricks.TRICK_TRAITS

    def trick(
        self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, how: Trick
    ) -> Procedure[None]:
        if how.trait in tricks.RESISTED_BY:
            return tricks.test_wills(scene, fighter, turn, target, how.trait)
        return tricks.trick(scene, fighter, turn, target, how.trait, how.prop)

    def grapple(self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter) -> Procedure[None]:
        return grappling.grapple(scene, fighter, turn, target)

    def escape(self, scene: SavageScene, fighter: Fighter, turn: Turn, trait: str) -> Procedure[None]:
        return grappling.escape(scene, fighter, turn, trait)

    def crush(
        self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, trait: str
    ) -> Procedure[None]:
        return grappling.crush(scene, fighter, turn, target, trait)

    def shove(
        self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, enough: int
    ) -> Procedure[int]:
        return pushing.shove(scene, fighter, turn, target, enough)
