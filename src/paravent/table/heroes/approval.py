"""The GM's side: a proposal is accepted, whatever rules it breaks, or sent back with a word."""

from dataclasses import replace

from paravent.engine.errors import Impossible
from paravent.engine.names import name_key
from paravent.games.common.cast import Character
from paravent.table.heroes.outlook import open_proposals, outlook_of
from paravent.table.proposals import Proposal, Stage
from paravent.table.table import Table


def awaiting(table: Table) -> list[Proposal]:
    return [proposal for proposal in open_proposals(table) if proposal.stage is Stage.SENT]


def accept(table: Table, ticket: str) -> None:
    """It is one action, which undo takes back."""
    with table.proposals.lock:
        proposal = _with_ticket(table, ticket)
        name = name_key(str(proposal.args.get("name", "")))
        for other in () if proposal.character else table.scene.cast.values():
            if name in (name_key(other.name), name_key(other.group or other.name)):
                raise Impossible("hero-name-taken", name=other.group or other.name)
        character = carry_out(table, proposal)
        if not proposal.character:
            table.seats.add_to(proposal.seat_id, character)
        done = {"stage": Stage.ACCEPTED, "step": table.steps, "made": character.id}
        table.proposals.put(proposal.model_copy(update=done))


def send_back(table: Table, ticket: str, reply: str) -> None:
    with table.proposals.lock:
        returned = {"stage": Stage.RETURNED, "reply": reply}
        table.proposals.put(_with_ticket(table, ticket).model_copy(update=returned))


def carry_out(table: Table, proposal: Proposal) -> Character:
    shown = outlook_of(table.game, table.scene, proposal).draft
    table.submit(replace(shown.command, overrule=shown.refusal is not None))
    assert shown.character is not None
    character: Character = table.scene.cast[shown.character.id]
    return character


def _with_ticket(table: Table, ticket: str) -> Proposal:
    for proposal in awaiting(table):
        if proposal.ticket == ticket:
            return proposal
    raise Impossible("hero-proposal-gone")
