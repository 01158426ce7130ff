"""Compiling a roster, with every rule that it can bring into play, into a pack for the box."""

from __future__ import annotations

import hashlib
import io
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from batbox.cards.names import is_meant_by_a_trait
from batbox.compendium.book import CORE, Compendium, Rule, folded
from batbox.compendium.terms import MEANT_BY
from batbox.crews.packing.crew_labels import label_for, stored_name
from batbox.crews.packing.profiles import Objective, Profile, Roster, Scenario, Weapon
from batbox.crews.packing.short_names import plain, shorten
from batrules.formats.lines import compact, seal
from batrules.formats.packs import FORMAT, Pack, read_title
from batrules.game import SIDES
from batrules.shapes import cast
from batrules.skirmish.combat import bosses
from batrules.skirmish.engine import affects, compiled, lookup
from batrules.skirmish.engine.compiled import MELEE, Card, StatChange, Use, WeaponRule
from batrules.skirmish.engine.compiled import Rule as Face
from batrules.skirmish.round import scenario

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Value

# A profile's fields, in the order of a card's skills in a pack.
SKILLS = [skill.replace("attacks", "attack") for skill in lookup.SKILL_NAMES]

_WEAPON_NAME_WIDTH = 15
_LONGEST_ABOUT = 80  # New game shows three rows of it
_NEAR = ("self", "foe")  # the scopes of what applies only between the two models of an event
_NAMES_ONLY = {"summary", "short", "aliases", "pattern", "tags"}


def compile_pack(roster: Roster, book: Compendium) -> bytes:
    return _Packer(roster, book).pack()


def relabelled(pack: bytes, label: str) -> bytes:
    """The same crew, under another label on the box's screen."""
    line, _, rest = pack.partition(b"\n")
    title = read_title(line) | {"name": label}
    del title["id"]
    return titled(title, rest)


def titled(title: Mapping[str, object], rest: bytes) -> bytes:
    """A whole pack, of either game. Its id is the hash of all the rest of it."""
    id = hashlib.sha256(compact(title).encode() + rest).hexdigest()[:12]
    return seal(compact({**title, "id": id})) + rest


def open_pack(data: bytes) -> Pack:
    file = io.BytesIO(data)

    def line_at(offset: int) -> bytes:
        file.seek(offset)
        return file.readline()

    return Pack(line_at)


def traits_of(profile: Profile, book: Compendium) -> list[tuple[Rule, Value]]:
    """The card's traits, those that they grant, and its weapons' passive rules, each once."""
    waiting = [book.read(text, ("trait",)) for text in profile.traits]
    for text in [text for weapon in profile.weapons for text in weapon.rules]:
        entry = book.weapon_rule(text)
        if (rule := book.by_short(entry[WeaponRule.name])).declared.get("passive"):
            waiting.append((rule, entry[WeaponRule.value]))
    found: dict[str, tuple[Rule, Value]] = {}
    for rule, value in waiting:  # grows as it goes
        value = value or rule.declared.get("default", 0)
        if rule.short not in found:
            waiting += book.granted(rule, value)
        else:
            _, earlier = found[rule.short]
            if isinstance(value, int) and isinstance(earlier, int):
                value = value + earlier if "stacks" in rule.declared else max(value, earlier)
        found[rule.short] = rule, value
    return list(found.values())


def in_every_pack(book: Compendium) -> tuple[str, ...]:
    """The players can put any effect on any model by hand."""
    effects = [
        rule.short
        for rule in book.rules
        if rule.kind == "effect" or (rule.kind == CORE and "until" in rule.declared)
    ]
    return (*effects, bosses.INSPIRE)


def scenarios(book: Compendium) -> Iterator[Scenario]:
    """The book's Encounters and Events. One that is only words needs no rule on the box."""
    for rule in book.rules:
        if kind := rule.declared.get("scenario"):
            text = ". ".join(filter(None, (rule.declared.get("zones"), rule.summary)))
            yield Scenario(
                kind, rule.name, text, rule.short * any(book.compiled(rule).faces.values())
            )


def _hooks(face: Face) -> int:
    """The bits by which the box knows, without reading a rule, when it could apply."""
    bits = _auras(face)
    bits |= affects.ACTIONS if Face.actions in face else 0
    bits |= affects.ALOOF if Face.aloof in face else 0
    for change in face.get(Face.modifiers, ()):
        bits |= change[StatChange.group]
    for use in face.get(Face.triggers, ()):
        bits |= affects.moment_bit(use[Use.on])
    return bits


def _auras(face: Face) -> int:
    """As `_hooks`, for only what can apply when its bearer is neither party."""
    bits = 0
    for change in face.get(Face.modifiers, ()):
        bits |= 0 if change[StatChange.scope] in _NEAR else change[StatChange.group]
    for use in face.get(Face.triggers, ()):
        bits |= 0 if use[Use.scope] in _NEAR else affects.moment_bit(use[Use.on])
    for use in face.get(Face.actions, ()):
        bits |= 0 if use[Use.scope] == "self" else affects.ACTIONS
    return bits | affects.AURA if bits else 0


def _stored_topics(face: Face) -> int:
    """Without the finer ones, which each box works out in its own way."""
    stats = [change[StatChange.stat] for change in face.get(Face.modifiers, ())]
    return affects.topics(stats) % affects.FINER_TOPIC


def _objective(card: Objective) -> compiled.Objective:
    return compiled.Objective(
        name=plain(card.name),
        copies=card.copies,
        vp=card.vp,
        cost=card.cost,
        when=plain(card.when),
        objective=plain(card.objective),
        resource=plain(card.resource),
        type=plain(card.type),
        keywords=list(card.keywords),
        **({"unsure": card.unsure} if card.unsure else {}),
    )


def _names_on_the_box(roster: Roster) -> list[str]:
    """A model's other forms and profiles must not make it a numbered twin."""
    hired = [profile.alias for profile in roster.models]
    others = [profile for profile in roster.reserves if not profile.profile_of]
    names = shorten(hired + [profile.form or profile.alias for profile in others])
    deployed, spare = names[: len(hired)], iter(names[len(hired) :])

    def changed(profile: Profile) -> str:
        place = profile.profile_of - 1
        taken = [name for at, name in enumerate(names) if at != place]
        # "Beast Boy - Hawk" is told from its other profiles by what follows the dash.
        return shorten([*taken, profile.alias.rpartition(" - ")[2]])[-1]

    return deployed + [changed(p) if p.profile_of else next(spare) for p in roster.reserves]


class Index:
    """A pack's rules, numbered as its cards call for them. `add` stores a part, and says where."""

    def __init__(
        self,
        book: Compendium,
        add: Callable[[object], int],
        as_stored: Callable[[Face], Face] = lambda face: face,
    ) -> None:
        self._book, self._add, self._as_stored = book, add, as_stored
        self.names: list[str] = []
        self.numbers: dict[str, int] = {}  # by name
        self.hooks, self.auras, self.topics = array("i"), array("i"), array("i")
        self.stored_topics, self.offsets = array("i"), array("i")
        self.counters: dict[str, int] = {}  # the named ones that its rules use, and their limits

    def number(self, short: str) -> int:
        """The rule's number in this pack, adding it and all that it needs."""
        if short not in self.numbers:
            rule = self._book.by_short(short)
            made = self._book.compiled(rule)
            for name, face in made.faces.items():
                self.numbers[name] = len(self.names)
                self.names.append(name)
                self.hooks.append(_hooks(face))
                self.auras.append(_auras(face))
                self.topics.append(affects.finer_topics(face))
                self.stored_topics.append(_stored_topics(face))
                self.offsets.append(self._add(self._as_stored(face)))
            self._add(plain(rule.summary))
            self.counters |= {name: self._book.counters[name] for name in made.counters}
            for needed in made.needs:
                self.number(needed)
        return self.numbers[short]

    def card(self, profile: Profile, name: str, meant_by: Sequence[str] = ()) -> Card:
        """`meant_by` has the names that traits give to this model, as in True Love (Talia)."""
        names = shorten([weapon.name for weapon in profile.weapons], _WEAPON_NAME_WIDTH)
        # A trait's value may be one of these weapons, which the box knows by its short name.
        on_box = {folded(w.name): name for w, name in zip(profile.weapons, names, strict=True)}
        traits: list[Value] = []
        for rule, value in traits_of(profile, self._book):
            if set(rule.declared) - _NAMES_ONLY:
                number = self.number(rule.short)
                traits += [
                    number,
                    on_box.get(folded(value), plain(value)) if isinstance(value, str) else value,
                ]
        alias = plain(profile.alias)
        tags = [alias, alias.partition(" (")[0], plain(profile.name), *profile.ranks]
        tags += ["crew:" + plain(crew) for crew in profile.affiliations]
        tags += [MEANT_BY + plain(each) for each in meant_by]
        weapons = [self._weapon(*pair) for pair in zip(profile.weapons, names, strict=True)]
        tagged = "|{}|".format("|".join(dict.fromkeys(tag.lower() for tag in tags if tag)))
        tagged += f"of:{profile.profile_of}|" if profile.profile_of else ""
        tagged += f"form:{plain(profile.form)}|" if profile.form else ""
        skills = [getattr(profile, skill) for skill in SKILLS]
        return Card(name, tagged, skills, traits, self._add(weapons), self._add(alias))

    def _weapon(self, weapon: Weapon, name: str) -> compiled.Weapon:
        rules = [self._book.weapon_rule(text) for text in weapon.rules]
        for rule in rules:
            self.number(rule[WeaponRule.name])
        rof = MELEE if weapon.rof is None else weapon.rof
        return compiled.Weapon(name, weapon.injury, weapon.stun, rof, weapon.ammo or 0, rules)


class _Packer:
    def __init__(self, roster: Roster, book: Compendium) -> None:
        self._roster, self._book = roster, book
        self._body = bytearray()
        self._ops: dict[str, int] = {}  # the offset of each list of them, by its JSON
        self._profiles = self._add(roster.as_json())  # first, since ops at 0 would read as none
        self._index = Index(book, self._add, self._with_ops_apart)

    def pack(self) -> bytes:
        roster, index = self._roster, self._index
        profiles = [*roster.models, *roster.reserves]
        names = _names_on_the_box(roster)
        values = [value for profile in profiles for _, value in traits_of(profile, self._book)]
        given = [value for value in dict.fromkeys(values) if isinstance(value, str)]
        made = [
            index.card(profile, name, self._meaning(profile, given))
            for profile, name in zip(profiles, names, strict=True)
        ]
        for short in (*in_every_pack(self._book), *roster.rules):
            index.number(short)
        title = {
            "format": FORMAT,
            "game": "skirmish",
            "name": label_for(roster.name),
            "full_name": stored_name(roster.name),
            "about": plain(roster.about or roster.name)[:_LONGEST_ABOUT],
            "count": len(roster.models),
            "boss": roster.boss,
            "rulebook": roster.rulebook,
            "rules": list(roster.rules),
            "counters": self._add(index.counters),
            "profiles": self._profiles,
            "deck": self._add([_objective(card) for card in roster.objectives]),
        }
        for kind in dict.fromkeys(card.kind for card in roster.scenarios):
            drawn = [self._scenario(card) for card in roster.scenarios if card.kind == kind]
            title[kind] = self._add(drawn)
        title[scenario.DECKS] = self._add(self._decks())
        listing = {
            "names": index.names,
            "hooks": list(index.hooks),
            "auras": list(index.auras),
            "topics": list(index.stored_topics),
            "offsets": list(index.offsets),
            "cards": made,
        }
        return titled(title, seal(compact(listing)) + self._body)

    def _with_ops_apart(self, face: Face) -> Face:
        """The box reads a rule far more often than it runs one, and ops are a third of it."""
        stored = face.copy()
        for kind in (Face.triggers, Face.actions):
            if kind in face:
                stored[kind] = [use.copy() for use in face[kind]]
            for use in stored.get(kind, ()):
                if use[Use.ops]:
                    use[Use.ops] = cast(list[compiled.Op], self._add_once(use[Use.ops]))
        return stored

    def _add_once(self, ops: list[compiled.Op]) -> int:
        if (text := compact(ops)) not in self._ops:
            self._ops[text] = self._add(ops)
        return self._ops[text]

    def _meaning(self, profile: Profile, names: list[str]) -> list[str]:
        """Those of the names that mean this model, in whichever of its profiles."""
        models, by_the_app = self._roster.models, self._roster.edition != "1.4"
        cards = [profile, *models[profile.profile_of - 1 : profile.profile_of]]
        return [
            name
            for name in names
            if any(is_meant_by_a_trait(card, name, by_the_app) for card in cards)
        ]

    def _decks(self) -> dict[str, list[int]]:
        """The Encounters and the Events: the book's, and the player's own, which outrank them."""
        named = {
            (c.kind, folded(c.name)): c for c in (*scenarios(self._book), *self._roster.scenarios)
        }
        decks: dict[str, list[int]] = {"Encounter": [], "Event": []}
        for card in sorted(named.values(), key=lambda card: card.name):
            decks[card.kind].append(self._scenario(card))
        return decks

    def _scenario(self, card: Scenario) -> int:
        if not card.rule:
            return self._add(compiled.Scenario(plain(card.name), plain(card.text), ""))
        rule, _ = self._book.read(card.rule, (CORE, "effect", "trait"))
        self._index.number(rule.short)
        bearers = SIDES if rule.declared.get("each_side") else ()
        stored = compiled.Scenario(plain(card.name), plain(card.text), rule.short)
        return self._add([*cast(list[str], stored), *bearers])

    def _add(self, value: object) -> int:
        offset = len(self._body)
        self._body += seal(compact(value))
        return offset
