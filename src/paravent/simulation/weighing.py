"""Which foe matters most: the same fights again, each time with one foe fewer."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace
from fractions import Fraction

from paravent.games.common.gm.groups import Group, foe_groups
from paravent.games.common.scene import AnyScene
from paravent.simulation.balancing import plan_with_size
from paravent.simulation.fights import Plan
from paravent.simulation.report import Report
from paravent.simulation.runs import run
from paravent.simulation.workers import JobPool

FIGHTS_A_FOE = 300


@dataclass(frozen=True, slots=True)
class Weighing:
    whole: Report
    """With everyone."""
    without: tuple[tuple[Group, Report], ...] = ()
    """With one fewer of each group. The only foe of a scene has none."""

    @property
    def weightiest_first(self) -> list[tuple[Group, Report]]:
        """By the players' chance to win without them and then, between equals, by the risk of a death."""
        return sorted(self.without, key=lambda pair: (-pair[1].victory.chance, pair[1].death.chance))

    def gain(self, report: Report) -> Fraction:
        return report.victory.chance - self.whole.victory.chance


def weigh(plan: Plan, scene: AnyScene, fights: int, crew: JobPool) -> Generator[Weighing, None, None]:
    with closing(run(plan, fights, crew)) as reports:
        for report in reports:
            yield (weighing := Weighing(report))
    for group in foe_groups(scene):
        if lighter := plan_with_size(plan, scene, group.id, group.size - 1):
            earlier = weighing.without
            with closing(run(lighter, fights, crew)) as reports:
                for report in reports:
                    yield (weighing := replace(weighing, without=(*earlier, (group, report))))
