"""From one scene to the next: C30, C32 and C35."""

from paravent.engine.errors import Impossible
from paravent.games.common.campaign.interlude import Interlude
from paravent.games.crime import recovery, turns
from paravent.games.crime.state import CrimeCharacter, CrimeScene


class CrimeInterlude(Interlude[CrimeScene, CrimeCharacter]):
    ending = "end_scene"

    def end(self, scene: CrimeScene) -> None:
        if dying := tuple(filter(recovery.is_dying, scene.cast.values())):
            raise Impossible("campaign-crime-dying", who=dying)
        # Only a death raises a question, and there is none.
        next(recovery.close_scene(scene), None)

    def halt(self, scene: CrimeScene) -> None:
        turns.stop_fighting(scene)

    def uproot(self, character: CrimeCharacter, zone: str) -> None:
        super().uproot(character, zone)
        turns.refresh(character)
        character.held_by = character.cover_in = character.last_test = None
        character.pris_de_court = character.untold_blunder = False
        character.dropped = tuple((weapon, zone) for weapon, _ in character.dropped)

    def is_dead(self, character: CrimeCharacter) -> bool:
        return character.dead


INTERLUDE = CrimeInterlude()
