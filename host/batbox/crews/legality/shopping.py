"""Equipment and upgrades: which item an order means, what it costs, and who may have it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from batbox.cards.model import Equipment, Upgrade, Weapon
from batbox.cards.names import By, answers_to, is_among, key
from batbox.crews.crew import HENCHMAN, Order, Problem
from batbox.crews.legality.forming import listed
from batbox.crews.legality.lineup import Lineup
from batbox.crews.legality.members import Bought, Member, adds_up


def buy(lineup: Lineup) -> None:
    """Settle every order, and give the models the traits that come with it."""
    orders = [(member, order) for member in lineup.members for order in member.hire.equipment]
    for member, order in orders:
        member.equipment.append(_settle(lineup, member, order))
    for member in lineup.members:
        # An item can lower another's price, whichever was listed first.
        member.equipment = [
            replace(b, funding=_price(lineup, b.item) * (1 + b.borrowed)) for b in member.equipment
        ]
        for item in (b.item for b in member.equipment if b.item.gains_rank == member.rank):
            # It holds that rank in the crew that sells the item, and so may be its Boss.
            member.affiliations = tuple(dict.fromkeys((*member.affiliations, *item.affiliations)))
        member.traits += lineup.reader.held(t for b in member.equipment for t in b.item.traits)
    if orders:
        lineup.read_terms()


def paid_upgrades(lineup: Lineup, member: Member) -> list[Upgrade]:
    upgrades = list(member.hire.upgrades)
    for upgrade in upgrades:
        rules = [rule for rule, _ in lineup.reader.held(upgrade.traits)]
        if any(clause.spare_upgrade for rule in rules for clause in lineup.reader.clauses(rule)):
            spare = next((other for other in upgrades if other is not upgrade), None)
            return [other for other in upgrades if other is not spare]
    return upgrades


def rebate(lineup: Lineup, member: Member) -> int:
    """The Reputation that this model's items save. It is never more than the models cost."""
    items = [bought.item for bought in member.equipment if bought.item.rebate]
    saved = 0
    for rank in {item.rebate_rank for item in items}:
        models = [other for other in lineup.members if other.rank == rank] if rank else [member]
        offered = sum(item.rebate for item in items if item.rebate_rank == rank)
        saved += min(offered, sum(other.card.reputation for other in models))
    return saved


def problems(lineup: Lineup) -> Iterator[Problem]:
    for member in lineup.members:
        for bought in member.equipment:
            for why in _refusals(lineup, member, bought):
                yield Problem("Equipment", f"{member} cannot buy {bought.item.name}: {why}.")
        yield from _one_model(lineup, member)
        yield from _upgrades(lineup, member)
    yield from (Problem("Equipment", text) for text in _whole_crew(lineup))


def _all(lineup: Lineup) -> list[Bought]:
    return [bought for member in lineup.members for bought in member.equipment]


def _settle(lineup: Lineup, member: Member, order: Order) -> Bought:
    own = [i for i in order.items if lineup.is_of(i.affiliations) or _is_kit(lineup, member, i)]
    own = own or [item for item in order.items if not item.affiliations]
    taken = [bought.item for bought in _all(lineup)]

    def drawbacks(bought: Bought) -> tuple[int, int]:
        sold_out = bought.item.limit is not None and taken.count(bought.item) >= bought.item.limit
        return sold_out + len(list(_refusals(lineup, member, bought))), bought.item.funding

    borrowed = not own and any(term.clause.borrows for term in lineup.terms)
    offers = [Bought(item, 0, order.weapon, borrowed, order.broken) for item in own or order.items]
    return min(offers, key=drawbacks) if offers[1:] else offers[0]


def _is_kit(lineup: Lineup, member: Member, item: Equipment) -> bool:
    """Whether it is listed for someone whose equipment this model may buy from any crew."""
    owners = [t.clause.kit_of for t in lineup.terms if t.bearer is member and t.clause.kit_of]
    cards = lineup.library.characters if owners else ()
    return any(
        is_among(card, item.buyers) and answers_to(card, owner, By.PART)
        for card in cards
        for owner in owners
    )


def _price(lineup: Lineup, item: Equipment) -> int:
    deals = [deal for bought in _all(lineup) for deal in bought.item.discounts.items()]
    price = min([item.funding, *(price for name, price in deals if answers_to(item, name))])
    halved = [name for term in lineup.terms for name in term.words(term.clause.half_price)]
    return (price + 1) // 2 if key(item.name) in map(key, halved) else price


def _refusals(lineup: Lineup, member: Member, bought: Bought) -> Iterator[str]:
    item = bought.item

    def anyone(references: tuple[int | str, ...]) -> str:
        cards = lineup.library.characters
        names = [r for r in references if isinstance(r, str)]
        names += dict.fromkeys(c.names[-1] for c in cards if c.id in references)
        return listed([*names[:3], *["others"] * bool(names[3:])] or ["another model"], "or")

    def meant(other: Member | None, references: tuple[int | str, ...]) -> bool:
        return other is not None and is_among(other.card, references, By.PART)

    kit = _is_kit(lineup, member, item)
    if bought.borrowed:
        if member.rank != HENCHMAN or item.in_crew or item.boss:
            yield "from another list, only a Henchman buys, and only what needs no named model"
    elif item.affiliations and not (kit or lineup.is_of(item.affiliations)):
        yield f"it is not on the {lineup.affiliation} list"
        return
    if item.ranks and member.rank not in (*item.ranks, item.gains_rank):
        yield f"it is for a {listed(item.ranks, 'or')}"
    if item.buyers and not (kit or meant(member, item.buyers)):
        yield f"it is for {anyone(item.buyers)}"
    if meant(member, item.not_buyers):
        yield "its card rules this model out"
    if item.buyer_traits and not member.has(item.buyer_traits):
        yield f"it is for a model with {listed(item.buyer_traits, 'or')}"
    if item.buyer_affiliations and not member.belongs_to(item.buyer_affiliations):
        yield f"it is for a model of {listed(item.buyer_affiliations, 'or')}"
    if item.buyer_weapon_rules and not _weapons_with(member, item.buyer_weapon_rules):
        yield f"it is for a model whose weapon has {listed(item.buyer_weapon_rules, 'or')}"
    if bought.broken and item.unbreakable:
        yield "it is marked as broken, but Broken Equipment cannot pick it"
    before = _without(lineup, member, bought)
    if barring := [name for name in item.not_buyer_traits if before.has([name])]:
        yield f"it is not for a model with {listed(barring)}"
    if item.in_crew and not any(meant(other, item.in_crew) for other in lineup.members):
        yield f"the crew must include {anyone(item.in_crew)}"
    if item.boss and not meant(lineup.boss, item.boss):
        yield f"the Boss must be {anyone(item.boss)}"
    given = [held for trait in item.traits for held in lineup.reader.held([trait])[:1]]
    spare = [held for held in given if held in before.traits and not adds_up(held[0])]
    if given and spare == given and not item.weapons:
        yield f"it already has {listed(rule.short for rule, _ in spare)}"


def _without(lineup: Lineup, member: Member, bought: Bought) -> Member:
    """The model with all its other equipment."""
    plain = lineup.enlist(member.hire, member.rank)
    others = [other.item for other in member.equipment if other.item != bought.item]
    plain.traits += lineup.reader.held(trait for item in others for trait in item.traits)
    return plain


def _one_model(lineup: Lineup, member: Member) -> Iterator[Problem]:
    items = [bought.item for bought in member.equipment if not bought.item.repeats]
    kinds = Counter(item.option_of or item.name for item in items)
    for name, count in kinds.items():
        if count > 1:
            yield Problem("Equipment", f"{member} has {name} {count} times, but may have it once.")
    for term in lineup.terms:
        most, count = term.clause.equipment_limit, len(member.equipment)
        if term.bearer is member and most is not None and count > most:
            text = f"{member} may buy {most or 'no'} equipment, but has {count}."
            yield Problem(term.title, text)


def _upgrades(lineup: Lineup, member: Member) -> Iterator[Problem]:
    for upgrade in member.hire.upgrades:
        if not is_among(upgrade, member.card.upgrades):
            yield Problem("Upgrades", f"{upgrade.name} is not an upgrade of {member}.")
    paid = [card.name for card in paid_upgrades(lineup, member) if card.reputation or card.funding]
    if len(paid) > 1:
        yield Problem("Upgrades", f"{member} buys {len(paid)} ({listed(paid)}), but may buy 1.")


def _whole_crew(lineup: Lineup) -> Iterator[str]:
    items = [bought.item for bought in _all(lineup)]
    for item in {(item.pack, item.id): item for item in items}.values():
        if item.limit is not None and items.count(item) > item.limit:
            yield f"the crew has {items.count(item)} of {item.name}, but may buy {item.limit}."
        options = [other for other in items if item.option_of and other.option_of == item.option_of]
        if item.shared_limit is not None and len(options) > item.shared_limit:
            yield f"the crew has {len(options)} {item.option_of}, of {item.shared_limit} allowed."
        if item.needs and not any(is_among(other, item.needs) for other in items):
            names = [
                other.name for other in lineup.library.equipment if is_among(other, item.needs)
            ]
            yield f"{item.name} needs {listed(dict.fromkeys(names or item.needs), 'or')} too."
        clashes = [
            other.name for other in items if other != item and is_among(other, item.excludes)
        ]
        allowed = sum(
            key(term.clause.one_more) in key(item.name)
            for term in lineup.terms
            if term.clause.one_more
        )
        if len(clashes) > allowed:
            yield f"{listed(sorted({item.name, *clashes}))} cannot all be in one crew."
        yield from _banned_weapons(lineup, item)
    borrowed = [bought.item.name for bought in _all(lineup) if bought.borrowed]
    most = sum(term.clause.borrows for term in lineup.terms)
    if len(borrowed) > most:
        yield f"{len(borrowed)} items ({listed(borrowed)}) are from other lists, but {most} may be."


def _banned_weapons(lineup: Lineup, item: Equipment) -> Iterator[str]:
    for member in lineup.members if item.bans_weapon_rules else ():
        for weapon in _weapons_with(member, item.bans_weapon_rules):
            yield f"{item.name} rules out {member}, who carries {weapon.name}."


def _weapons_with(member: Member, rules: tuple[str, ...]) -> list[Weapon]:
    wanted = set(map(key, rules))
    return [w for w in member.card.weapons if any(key(rule.name) in wanted for rule in w.rules)]
