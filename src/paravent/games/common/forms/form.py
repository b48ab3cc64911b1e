"""An action declares each of its fields in the line that reads it.

So one function validates a command, describes its form to a screen, and plays it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeVar

from paravent.battlefield.zones import Explosive, Link, Obstacle, Trap, Zone
from paravent.engine.commands import Value
from paravent.engine.errors import BadInput, Impossible, suggestion
from paravent.engine.faults import quoted
from paravent.engine.names import closest, fold
from paravent.engine.phrases import Phrase, Someone, Text, phrase
from paravent.games.common.forms.fields import Candidate, Field, FieldKind
from paravent.games.common.pictures.picture import Picture, is_picture_id
from paravent.games.common.plain_text import one_line, plain_text
from paravent.games.common.views import Hint, Spot

T = TypeVar("T")

MAX_NAME = 80
MAX_TEXT = 10_000
MAX_ITEMS = 100
MAX_ITEM_TEXT = 200

Labels = str | Callable[[T], Text] | None
"""A prefix for keys (`talent` gives `talent-surin`), a function, or `None` for each value's own name."""

_SPOTS = (
    (Someone, Spot.CHARACTER),
    (Zone, Spot.ZONE),
    (Link, Spot.LINK),
    ((Obstacle, Explosive, Trap), Spot.PROP),
)


class Form:
    """A value's id is its `id` attribute, or else the value as a string. List the best candidate first.

    A field's title is the message `<domain>-field-<name>` unless one is given.
    """

    def __init__(
        self, domain: str, args: Mapping[str, Value], *, lenient: bool = False, shown: bool = True
    ) -> None:
        self.fields: list[Field] = []
        self.notes: list[Phrase] = []
        """What the GM should know before playing it, such as who gets a free attack."""
        self.hints: list[Hint] = []
        self.passed_over: dict[str, BadInput] = {}
        """By field: why a lenient form took the default, and not what it was given."""
        self.domain, self._args = domain, args
        self._lenient = lenient  # A form being filled in may hold a value that an earlier field outdated.
        self._shown = shown  # Most forms are only tried or played, and their candidates need no labels.
        self._fold: Phrase | None = None
        self._gm_only = self._free = False
        self._acts_for: tuple[str, ...] = ()

    def pick(
        self,
        name: str,
        values: Iterable[T],
        labels: Labels[T] = None,
        *,
        default: T | None = None,
        title: Text | None = None,
        headings: Callable[[T], Text] | None = None,
        details: Callable[[T], Text] | None = None,
        if_none: str = "scene-nothing-to-choose",
    ) -> T:
        by_id = _by_id(values)
        if not by_id:
            raise Impossible(if_none)
        fallback = _id_of(default) if default is not None and _id_of(default) in by_id else next(iter(by_id))
        chosen = self._read(name, fallback, lambda given: self._match(name, title, given, by_id))
        self._add(
            name,
            FieldKind.PICK,
            title,
            chosen,
            fallback,
            self._candidates(by_id, labels, headings, details),
            _spot(by_id),
        )
        return by_id[chosen]

    def maybe(
        self,
        name: str,
        values: Iterable[T],
        labels: Labels[T] = None,
        *,
        default: T | None = None,
        title: Text | None = None,
        headings: Callable[[T], Text] | None = None,
        blank: str = "scene-none",
    ) -> T | None:
        """A pick that may be left blank. With nothing to pick from, it is not shown."""
        by_id = _by_id(values)
        fallback = _id_of(default) if default is not None and _id_of(default) in by_id else ""
        chosen = self._read(
            name, fallback, lambda given: self._match(name, title, given, by_id) if given else ""
        )
        candidates = (_blank(blank), *self._candidates(by_id, labels, headings)) if by_id else ()
        self._add(name, FieldKind.PICK, title, chosen, fallback, candidates, _spot(by_id))
        return by_id.get(chosen)

    def several(
        self,
        name: str,
        values: Iterable[T],
        labels: Labels[T] = None,
        *,
        default: Iterable[T] = (),
        title: Text | None = None,
        headings: Callable[[T], Text] | None = None,
    ) -> list[T]:
        by_id = _by_id(values)

        def parse(given: Value) -> set[str]:
            items = given if isinstance(given, Sequence) and not isinstance(given, str) else [str(given)]
            # In a form being filled in, one tick that is outdated does not take the others with it.
            kept = (item for item in items if not self._lenient or item in by_id or fold(item) in by_id)
            return {self._match(name, title, item, by_id) for item in kept if item}

        preselected = {_id_of(value) for value in default}
        ticked = self._read(name, preselected, parse)
        chosen, fallback = (tuple(key for key in by_id if key in keys) for keys in (ticked, preselected))
        candidates = self._candidates(by_id, labels, headings)
        self._add(name, FieldKind.SEVERAL, title, chosen, fallback, candidates, _spot(by_id))
        return [by_id[key] for key in chosen]

    def flag(self, name: str, default: bool = False, *, title: Text | None = None) -> bool:
        def parse(given: Value) -> bool:
            if not isinstance(given, bool):
                raise BadInput("scene-not-a-flag", field=self._title(name, title))
            return given

        value = self._read(name, default, parse)
        self._add(name, FieldKind.FLAG, title, value, default)
        return value

    def number(self, name: str, default: int, low: int, high: int, *, title: Text | None = None) -> int:
        def parse(given: Value) -> int:
            try:
                number = int(str(given).replace("−", "-"))
            except ValueError:
                number = low - 1
            if not low <= number <= high:
                field = self._title(name, title)
                raise BadInput("scene-bad-number", field=field, value=quoted(given), low=low, high=high)
            return number

        value = self._read(name, default, parse)
        self._add(name, FieldKind.NUMBER, title, value, default, bounds=(low, high))
        return value

    def text(
        self,
        name: str,
        default: str = "",
        *,
        long: bool = False,
        title: Text | None = None,
        most: int = MAX_NAME,
    ) -> str:
        return self._text(name, default, long, title, MAX_TEXT if long else most)

    def _text(self, name: str, default: str, long: bool, title: Text | None, limit: int) -> str:
        def parse(given: Value) -> str:
            if given == default:
                # A page sends back what it was shown, which may be longer: a name with a group's number.
                return default
            if not isinstance(given, str) or len(given) > limit:
                raise BadInput("scene-bad-text", field=self._title(name, title), limit=limit)
            return (plain_text if long else one_line)("\n".join(given.splitlines()))

        value = self._read(name, default, parse)
        kind = FieldKind.LONG_TEXT if long else FieldKind.TEXT
        self._add(name, kind, title, value, default, bounds=(0, min(limit, MAX_TEXT)))
        return value

    def lines(self, name: str, default: Iterable[str], *, title: Text | None = None) -> tuple[str, ...]:
        """A list, typed one item to a line. From a file, it may be longer than a page can send."""
        typed = self._text(name, "\n".join(default), True, title, MAX_ITEMS * (MAX_ITEM_TEXT + 1))
        return tuple(filter(None, map(one_line, typed.split("\n"))))

    def picture(
        self, name: str, default: Picture | None = None, *, title: Text | None = None
    ) -> Picture | None:
        """The id of a picture that has been sent to the table, or a blank for none."""

        def parse(given: Value) -> str:
            if given != "" and not is_picture_id(given):
                raise BadInput("picture-unknown")
            return str(given)

        value = self._read(name, fallback := default.id if default else "", parse)
        self._add(name, FieldKind.PICTURE, title, value, fallback)
        return Picture(value) if value else None

    def given(self, name: str, default: Value | None = None) -> Value | None:
        """A look at a value before its field is read, for a field whose shape depends on it."""
        return self._args.get(name, default)

    def translate(self, meaning: Callable[[Value], Value]) -> None:
        """Replaces each value that was given by what it stands for, before any field is read."""
        self._args = {name: meaning(value) for name, value in self._args.items()}

    def needs_order(self, name: str) -> bool:
        """Whether the order of a pick's values matters. It does not in the odds, once the value is given."""
        return self._shown or self._lenient or name not in self._args

    def folded(self, heading: str | Phrase = "scene-more-options") -> "_Section":
        """Tucks the fields read inside it under a heading, closed until someone wants them."""
        return _Section(self, "_fold", _message(heading) if isinstance(heading, str) else heading)

    def gm_only(self, applies: bool = True) -> "_Section":
        """The fields read inside it are the GM's say. For a player they keep their default."""
        return _Section(self, "_gm_only", self._gm_only or applies)

    def acting_for(self, others: Iterable[Someone]) -> "_Section":
        """The list or the tick read inside it makes these characters act along with the actor."""
        return _Section(self, "_acts_for", tuple(other.id for other in others))

    def free_choice(self) -> "_Section":
        """For long lists in which any candidate will do: a screen is spared trying each one."""
        return _Section(self, "_free", True)

    @contextmanager
    def part(self, prefix: str, domain: str, preset: Mapping[str, Value] | None = None) -> Iterator["Form"]:
        """The form of another action within this one, which has its fields under that prefix."""
        given = {name[len(prefix) :]: value for name, value in self._args.items() if name.startswith(prefix)}
        args = {**(preset or {}), **given}
        yield (part := Form(domain, args, lenient=self._lenient, shown=self._shown))
        self.fields += [replace(field, name=prefix + field.name) for field in part.fields]
        self.notes += part.notes

    def check_nothing_unread(self) -> None:
        known = {field.name: None for field in self.fields}
        for name in self._args:
            if name not in known:
                # Only a script's typo is quoted back: a person never knew the field by this name.
                typo = phrase("scene-field-typo", field=name, hint=suggestion(name, known))
                hint = typo if closest(name, known) else Phrase("scene-reopen-form")
                raise BadInput("scene-unknown-field", field=name, hint=hint)

    def _read(self, name: str, default: T, parse: Callable[[Value], T]) -> T:
        if name not in self._args:
            return default
        try:
            return parse(self._args[name])
        except BadInput as error:
            if self._lenient:
                self.passed_over[name] = error
                return default
            raise

    def _match(self, name: str, title: Text | None, given: Value, by_id: Mapping[str, object]) -> str:
        wanted = str(given)
        if (key := wanted if wanted in by_id else fold(wanted)) in by_id:
            return key
        # A translated scene keeps its ids, so a script may have only the name that it reads.
        namesakes = [other for other, value in by_id.items() if fold(str(getattr(value, "name", ""))) == key]
        if key and len(namesakes) == 1 and _spot(by_id):
            return namesakes[0]
        field = self._title(name, title)
        raise BadInput(
            "scene-unknown-value", field=field, value=quoted(given), hint=suggestion(wanted, by_id)
        )

    def _candidates(
        self,
        by_id: Mapping[str, Any],
        labels: Labels[Any],
        headings: Callable[[Any], Text] | None,
        details: Callable[[Any], Text] | None = None,
    ) -> tuple[Candidate, ...]:
        if not self._shown:
            return _unlabelled(tuple(by_id))

        def label(key: str, value: Any) -> Text:
            if labels is None:
                return str(getattr(value, "name", value))
            return Phrase(f"{labels}-{key}") if isinstance(labels, str) else labels(value)

        return tuple(
            Candidate(
                key,
                label(key, value),
                headings(value) if headings else "",
                None,
                details(value) if details else "",
            )
            for key, value in by_id.items()
        )

    def _title(self, name: str, title: Text | None) -> Text:
        return title or _message(f"{self.domain}-field-{name}")

    def _add(
        self,
        name: str,
        kind: FieldKind,
        title: Text | None,
        value: Value,
        default: Value,
        candidates: tuple[Candidate, ...] = (),
        spot: Spot | None = None,
        bounds: tuple[int, int] | None = None,
    ) -> None:
        title, context = (
            title or self._title(name, None),
            (self._fold, self._gm_only, self._acts_for, self._free),
        )
        self.fields.append(Field(name, kind, title, value, default, candidates, spot, bounds, *context))


@dataclass(slots=True)
class _Section:
    """Sets an attribute of the form for the length of a `with`, at a third of the cost of a generator."""

    form: Form
    name: str
    value: object

    def __enter__(self) -> None:
        outer = getattr(self.form, self.name)
        setattr(self.form, self.name, self.value)
        self.value = outer

    def __exit__(self, *_: object) -> None:
        setattr(self.form, self.name, self.value)


def _id_of(value: object) -> str:
    return str(getattr(value, "id", value))


def _by_id(values: Iterable[T]) -> dict[str, T]:
    return {_id_of(value): value for value in values}


def _spot(by_id: Mapping[str, object]) -> Spot | None:
    kind: type = type(next(iter(by_id.values()), None))
    return _spot_of(kind)


# Each branch of the odds reads its form again, so what never differs is built once.

_message = lru_cache(maxsize=1024)(Phrase)


@cache
def _spot_of(kind: type) -> Spot | None:
    return next((spot for kinds, spot in _SPOTS if issubclass(kind, kinds)), None)


@cache
def _blank(label: str) -> Candidate:
    return Candidate("", Phrase(label))


@lru_cache(maxsize=256)
def _unlabelled(ids: tuple[str, ...]) -> tuple[Candidate, ...]:
    return tuple(Candidate(key, "") for key in ids)
