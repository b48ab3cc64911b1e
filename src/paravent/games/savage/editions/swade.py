"""The Adventure Edition (SWADE), as of its fifth printing."""

from types import MappingProxyType

from paravent.battlefield.zones import Cover, Light
from paravent.engine.phrases import Phrase, phrase
from paravent.engine.requests import Procedure
from paravent.games.common.cast import Side
from paravent.games.savage.content.loading import load_catalogue
from paravent.games.savage.content.power_loading import load_powers
from paravent.games.savage.editions.building import SWADE_BUILDING
from paravent.games.savage.editions.perils import SWADE_PERILS
from paravent.games.savage.editions.tasks import SWADE_TASKS
from paravent.games.savage.model.attack_options import Called, FireMode, Firing, Trick
from paravent.games.savage.model.conditions import DISTRACTED, VULNERABLE
from paravent.games.savage.model.edition import Edition
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.injuries import BodyPart
from paravent.games.savage.model.purposes import Stat
from paravent.games.savage.model.records.hooks import Privilege
from paravent.games.savage.model.scene import SavageScene, Turn
from paravent.games.savage.model.sheet import Weapon, WeaponKind
from paravent.games.savage.model.traits import (
    AGILITY,
    ATHLETICS,
    FIGHTING,
    INTIMIDATION,
    SHOOTING,
    SMARTS,
    STRENGTH,
    TARGET_NUMBER,
    TAUNT,
)
from paravent.games.savage.rules.combat import binding, pushing
from paravent.games.savage.rules.combat.reactions import REACTIONS
from paravent.games.savage.rules.combat.testing import put_to_the_test
from paravent.games.savage.rules.creatures.stings import CREATURES_REACTIONS
from paravent.games.savage.rules.effects.modifiers import figure
from paravent.games.savage.rules.harm.conditions import afflict
from paravent.games.savage.rules.harm.defences import scale_of
from paravent.games.savage.rules.hitting.melees import can_gang_up, faced_foe
from paravent.games.savage.rules.powers.reactions import POWER_REACTIONS

_ROUNDS_BY_RATE = (1, 5, 10, 20, 40, 50)
_A_SCALE = 2


class Swade(Edition):
    id = "swade"
    privileges = MappingProxyType(
        {
            Privilege.NATURAL_WEAPON: 1,
            Privilege.FREE_DRAW: 2,
            Privilege.REROLL_DAMAGE: 1,
            Privilege.BUY_CARD: 1,
        }
    )

    criticals_stand = True
    extras_botch = True
    opposed_minimum = TARGET_NUMBER
    light_hinders_notice = True
    groups_roll_together = True

    player_bennies = 3
    npc_wild_card_bennies = 2
    gm_bennies_a_player = 1

    joker = 2
    jokers_reward = (Side.PLAYERS, Side.FOES)
    ambushers_draw = True
    deals_to_the_fallen = True
    interrupt_trait = ATHLETICS
    multi_action = -2
    most_actions = 3
    repeats_actions = True
    reloading_on_the_run = AGILITY
    base_movement = 1

    base_parry = 2
    base_toughness = 2
    scales = ((-4, -6), (-3, -4), (-2, -2), (-1, 0), (4, 2), (8, 4), (12, 6))
    heeds_minimum_strength = True

    most_gang_up = 4
    unarmed_defender = 2
    unarmed_with_the_drop = False
    two_weapons = 1
    off_hand = -2
    improvised = -2
    improvised_parry = 0
    unsteady = -2
    range_bands = (0, -2, -4)
    extreme_range = (-8, -6)
    cover = MappingProxyType(
        {Cover.NONE: 0, Cover.LIGHT: -2, Cover.MEDIUM: -4, Cover.HEAVY: -6, Cover.NEAR_TOTAL: -8}
    )
    light = MappingProxyType({Light.LIT: 0, Light.DIM: -2, Light.DARK: -4, Light.PITCH: -6})
    light_from_afar = MappingProxyType({**light, Light.DARK: light[Light.PITCH]})
    automatic_fire = -2
    mounts_stop_recoil = True
    suppression = 3
    shares_dice_after_the_roll = True
    fire_modes = MappingProxyType(
        {
            FireMode.DOUBLE_TAP: Firing(1, 1, rounds=2),
            FireMode.BURST: Firing(1, 1, rounds=3),
            FireMode.DOUBLE_BURST: Firing(2, 2, rounds=6),
            FireMode.BOTH_BARRELS: Firing(0, 4, rounds=2),
            FireMode.SLUG: Firing(0, 0, rounds=1),
        }
    )
    shotgun = 2
    shotgun_dice = ((6, 6, 6), (6, 6), (6,))
    slug_dice = (10, 10)
    strays_on = 1
    spray_strays_on = 2
    wild_attack = 2
    wild_for_the_turn = True
    desperate_attacks = (2, 4)
    aim = 2
    aim_cancels = 2
    aims_at_someone = True
    called_shots = MappingProxyType({Called.LIMB: -2, Called.HAND: -4, Called.HEAD: -4, Called.GAP: -6})
    head_damage = 4
    disarms = True
    nonlethal = -1
    the_drop = 4
    knockout = (0, -2)
    full_defence = None
    frenzy = 0
    sweep = -2

    escape_traits = MappingProxyType({ATHLETICS: 0, STRENGTH: -2})
    crush_traits = ()
    finishes = True
    trick_effects = (DISTRACTED, VULNERABLE)

    support_raises = 1
    botched_support = -2
    dive = -2
    trap = -2
    no_supplies = -1

    perils = SWADE_PERILS
    tasks = SWADE_TASKS
    building = SWADE_BUILDING
    wild_card_wounds = 3
    most_wound_penalty = 3
    least_to_survive = None
    injury_steps = (3, 5, 10, 12)
    sequel_steps = MappingProxyType({BodyPart.GUTS: (3, 5), BodyPart.HEAD: (4, 6)})
    draws_sequels = False
    fatigue_an_hour = 1
    revives_before_healing = False
    botched_healing_wounds = True

    def __init__(self) -> None:
        self.catalogue, self.powers = load_catalogue(self.id), load_powers(self.id)
        self.reactions = {**REACTIONS, **CREATURES_REACTIONS, **POWER_REACTIONS}

    def rounds_fired(self, dice: int) -> int:
        return _ROUNDS_BY_RATE[min(dice, len(_ROUNDS_BY_RATE)) - 1]

    def wounds_carried(self, scene: SavageScene, fighter: Fighter) -> int:
        """Those of a Wild Card, one for each Scale above Normal, and those of abilities (A29)."""
        usual = self.wild_card_wounds if fighter.sheet.wild_card else 0
        return max(
            usual + max(scale_of(scene, fighter), 0) // _A_SCALE + sum(figure(scene, fighter, Stat.WOUNDS)), 0
        )

    def patient_penalty(self, patient: Fighter) -> int:
        return 0

    def gang_up(self, scene: SavageScene, attacker: Fighter, target: Fighter, allies: list[Fighter]) -> int:
        """Each friend of the target who faces one of the gang cancels one (A17)."""
        friends = (f for f in scene.melee_of(target) if f.side is target.side and can_gang_up(scene, f))
        faced = (faced_foe(scene, friend) for friend in friends)
        gang = {fighter.id for fighter in (attacker, *allies)}
        return len(allies) - sum(foe is not None and foe.id in gang for foe in faced)

    def attack_wildly(self, scene: SavageScene, attacker: Fighter) -> None:
        scene.give(attacker, VULNERABLE)

    def why_not_shoot_engaged(
        self, shooter: Fighter, weapon: Weapon, *, into_the_melee: bool
    ) -> Phrase | None:
        """Any one-handed weapon, at anyone (A16)."""
        return None if self.meets_parry(weapon) else phrase("savage-engaged-two-hands", who=shooter)

    def meets_parry(self, weapon: Weapon) -> bool:
        return (
            weapon.kind is WeaponKind.PISTOL or weapon.is_power or (weapon.thrown and not weapon.two_handed)
        )

    def shoot_from_melee(self, scene: SavageScene, shooter: Fighter) -> None:
        afflict(scene, shooter, VULNERABLE)

    def trick_traits(self, fighter: Fighter) -> tuple[str, ...]:
        """Any skill that the GM accepts (A22). Agility and Smarts are for commands written for Deluxe."""
        usual = (ATHLETICS, TAUNT, INTIMIDATION, FIGHTING, SHOOTING)
        listed = (skill.id for skill in self.catalogue.skills.values() if skill.listed)
        return tuple(dict.fromkeys((*usual, *dict(fighter.sheet.skills), *listed, AGILITY, SMARTS)))

    def trick(
        self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, how: Trick
    ) -> Procedure[None]:
        return put_to_the_test(scene, fighter, turn, target, how)

    def grapple(self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter) -> Procedure[None]:
        return binding.entangle(scene, fighter, turn, target)

    def escape(self, scene: SavageScene, fighter: Fighter, turn: Turn, trait: str) -> Procedure[None]:
        return binding.break_free(scene, fighter, turn, trait)

    def crush(
        self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, trait: str
    ) -> Procedure[None]:
        return binding.squeeze(scene, fighter, turn, target)

    def shove(
        self, scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, enough: int
    ) -> Procedure[int]:
        return pushing.barge(scene, fighter, turn, target)
