"""What an edition must say. A rule asks the scene's edition for a number or a step, never which one it is.

The scene holds its edition, so here it and its turn can only be `Any`. Each edition gives them their types.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from paravent.battlefield.zones import Cover, Light
from paravent.engine.phrases import Phrase
from paravent.engine.requests import Procedure
from paravent.games.common.cast import Side
from paravent.games.savage.model.attack_options import Called, FireMode, Firing, Trick
from paravent.games.savage.model.build_rules import BuildRules
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.injuries import BodyPart
from paravent.games.savage.model.perils import Perils
from paravent.games.savage.model.records.abilities import Catalogue
from paravent.games.savage.model.records.hooks import Privilege, Reaction
from paravent.games.savage.model.records.powers import PowerList
from paravent.games.savage.model.sheet import Weapon
from paravent.games.savage.model.task_rules import TaskRules


class Edition(ABC):
    id: ClassVar[str]
    catalogue: Catalogue
    powers: PowerList
    reactions: Mapping[Reaction, Callable[..., Procedure[None]]]
    """Each takes the scene, the one who reacts, and the one who gave the cue."""
    privileges: Mapping[Privilege, int]
    """Those that everyone has."""

    # Rolls
    criticals_stand: bool
    """A critical failure is never rerolled, and on a reroll it replaces the earlier results."""
    extras_botch: bool
    """An Extra's 1, and then a 1 on a d6, is a critical failure."""
    opposed_minimum: int | None
    """Whoever starts an opposed roll fails outright under this total."""
    light_hinders_notice: bool
    groups_roll_together: bool
    """Like Extras who run or are ambushed share one roll, unless the form says otherwise (A5)."""

    # Bennies, at the start of a session
    player_bennies: int
    npc_wild_card_bennies: int
    gm_bennies_a_player: int

    # The round
    joker: int
    jokers_reward: tuple[Side, ...]
    """The sides that gain Bennies when they are dealt a Joker."""
    ambushers_draw: bool
    """They are dealt a card, which counts if it is a Joker."""
    deals_to_the_fallen: bool
    """An incapacitated Wild Card has a card, and bleeds on it. Otherwise they bleed before the deal."""
    interrupt_trait: str
    multi_action: int
    """For each action past the first."""
    most_actions: int
    """In a turn, besides running."""
    repeats_actions: bool
    reloading_on_the_run: str | None
    """The trait that it takes."""
    base_movement: int

    # Defences
    base_parry: int
    base_toughness: int
    scales: tuple[tuple[int, int], ...]
    """The Size at which each Scale begins, and its modifier."""
    heeds_minimum_strength: bool

    # Modifiers to hit
    most_gang_up: int
    unarmed_defender: int
    unarmed_with_the_drop: bool
    two_weapons: int
    """With a melee weapon in each hand, against a foe who has one at most."""
    off_hand: int
    improvised: int
    improvised_parry: int
    unsteady: int
    range_bands: tuple[int, int, int]
    extreme_range: tuple[int, int] | None
    """Its penalty: without a scope, and with one."""
    cover: Mapping[Cover, int]
    light: Mapping[Light, int]
    light_from_afar: Mapping[Light, int]
    """For those who look from another zone."""
    automatic_fire: int
    mounts_stop_recoil: bool
    suppression: int
    """Suppressive fire takes so many times the rounds of its rate. With 0, there is none."""
    shares_dice_after_the_roll: bool
    fire_modes: Mapping[FireMode, Firing]
    shotgun: int
    shotgun_dice: tuple[tuple[int, ...], ...]
    """For each band of range."""
    slug_dice: tuple[int, ...] = ()
    strays_on: int
    """The highest face on which a missed shot into a melee hits someone else."""
    spray_strays_on: int
    wild_attack: int
    wild_for_the_turn: bool
    desperate_attacks: tuple[int, ...]
    aim: int
    aim_cancels: int
    """The points of range, cover, called shot and Scale that each point of Aim can cancel instead."""
    aims_at_someone: bool
    """An Aim is at one target, and serves only the turn's first action."""
    called_shots: Mapping[Called, int]
    head_damage: int
    disarms: bool
    nonlethal: int | None
    """The penalty for sparing a foe with an edged weapon."""
    the_drop: int
    knockout: tuple[int, int] | None
    """On the Vigor roll of someone harmed with the Drop: anywhere, and on the head."""
    full_defence: int | None
    frenzy: int
    sweep: int

    # Manoeuvres
    escape_traits: Mapping[str, int]
    """With the modifier of each."""
    crush_traits: tuple[str, ...]
    """With none, crushing takes no roll."""
    finishes: bool
    """An action kills the helpless."""
    trick_effects: tuple[str, ...]
    """The conditions among which the winner of a Trick chooses."""

    # Other rolls
    support_raises: int | None
    """How many add to the bonus of a Support, if not all."""
    botched_support: int
    dive: int
    trap: int
    no_supplies: int

    tasks: TaskRules
    building: BuildRules

    # Harm
    perils: Perils
    wild_card_wounds: int
    most_wound_penalty: int
    least_to_survive: int | None
    """The Vigor total under which the incapacitated die. With `None`, only a critical failure kills."""
    injury_steps: tuple[int, ...]
    """The totals of 2d6 at which the next of `BodyPart` begins."""
    sequel_steps: Mapping[BodyPart, tuple[int, int]]
    """The faces of a d6 at which the second and the third of `SEQUELS` begin."""
    draws_sequels: bool
    """That d6 is never typed, so that scripts which give an action's faces without it keep working."""
    fatigue_an_hour: int
    """The levels that an hour takes away."""
    revives_before_healing: bool
    """A first Healing success only brings the incapacitated round."""
    botched_healing_wounds: bool

    @abstractmethod
    def rounds_fired(self, dice: int) -> int:
        """The ammunition that a shot with this many skill dice takes."""

    @abstractmethod
    def wounds_carried(self, scene: Any, fighter: Fighter) -> int:
        """How many the fighter can have and stay up. One more incapacitates."""

    @abstractmethod
    def patient_penalty(self, patient: Fighter) -> int:
        """What the patient's own state does to a roll to heal them."""

    @abstractmethod
    def gang_up(self, scene: Any, attacker: Fighter, target: Fighter, allies: list[Fighter]) -> int:
        """The bonus that these allies give, before its limit and the target's Edges."""

    @abstractmethod
    def attack_wildly(self, scene: Any, attacker: Fighter) -> None:
        """The price of a Wild Attack."""

    @abstractmethod
    def why_not_shoot_engaged(
        self, shooter: Fighter, weapon: Weapon, *, into_the_melee: bool
    ) -> Phrase | None: ...

    @abstractmethod
    def meets_parry(self, weapon: Weapon) -> bool:
        """Whether a shot with it, at a foe in the shooter's melee, is against Parry."""

    def shoot_from_melee(self, scene: Any, shooter: Fighter) -> None:
        """The price of shooting at someone outside one's melee."""
        return

    @abstractmethod
    def trick_traits(self, fighter: Fighter) -> tuple[str, ...]: ...

    @abstractmethod
    def trick(
        self, scene: Any, fighter: Fighter, turn: Any, target: Fighter, how: Trick
    ) -> Procedure[None]: ...

    @abstractmethod
    def grapple(self, scene: Any, fighter: Fighter, turn: Any, target: Fighter) -> Procedure[None]: ...

    @abstractmethod
    def escape(self, scene: Any, fighter: Fighter, turn: Any, trait: str) -> Procedure[None]: ...

    @abstractmethod
    def crush(
        self, scene: Any, fighter: Fighter, turn: Any, target: Fighter, trait: str
    ) -> Procedure[None]: ...

    @abstractmethod
    def shove(self, scene: Any, fighter: Fighter, turn: Any, target: Fighter, enough: int) -> Procedure[int]:
        """The opposed roll of a push. The zone sheet says where its result sends the target."""
