"""Checks for chapter 1."""

import numpy as np

from ...compare import differing
from ...inputs import Floats, Labels
from .. import simulated
from .dice import Dice, digits, floats
from .marking import Answer, Arguments, Exercise, Mistake, attempt, require_result
from .plain import together
from .results import show


def middle_of_pile() -> Exercise:
    return Exercise(
        right=lambda pile: np.ones(len(pile)) @ pile / len(pile),
        examples=[
            (floats([[5, 3], [6, 4], [10, 5]]),),
            (floats([[8, 7], [9, 6]]),),
            (floats([[5.5, 3.5]]),),
            (floats([[5 + i % 7, 3 + i % 4] for i in range(120)]),),
        ],
        draw=lambda dice: (_beans(dice),),
        integers=["pile"],
        mistakes={
            "That averages each bean's own length and width. Average down the columns: axis=0.":
                lambda pile: pile.mean(axis=1),
            "That mixes lengths and widths into one number. Average each column: axis=0.": np.mean,
            "These are totals. Divide by the number of beans.": lambda pile: pile.sum(axis=0),
            "That is the median. The centroid is the mean.": lambda pile: np.median(pile, axis=0),
            "That is halfway between the extremes. The mean counts every bean.":
                lambda pile: (pile.min(axis=0) + pile.max(axis=0)) / 2,
        },
    )  # fmt: skip


def _beans(dice: Dice) -> Floats:
    return np.abs(dice.table(dice.rows(), 2)) + 1


class _AnyRule:
    """A check with no reference: any rule is right that sorts the chart's beans well enough."""

    names = ["length", "width"]
    allowed = 3

    def mark(self, answer: Answer) -> None:
        beans, colours = simulated.beans()
        inputs = [tuple(bean) for bean in beans.tolist()]
        piles = [self.pile(answer, bean, inputs) for bean in inputs]
        if (made := len(set(piles))) != 3:
            raise Mistake(f"Your rule made {made} pile(s) of the {len(beans)} beans. Make three.")
        strays = beans[differing([piles.index(pile) for pile in piles], colours)]
        if len(strays) > self.allowed:
            raise Mistake(
                f"{len(strays)} beans are in the wrong pile, and {self.allowed} are allowed. One "
                f"of them is {strays[0].tolist()}. Find it on the chart, and move a boundary.",
                usual="Too many beans are in the wrong pile.",
            )

    def pile(self, answer: Answer, bean: Arguments, inputs: list[Arguments]) -> object:
        got = attempt(answer, bean, aloud=True)
        if isinstance(got, np.ndarray) and got.ndim == 0:  # as np.where gives
            got = got.item()
        given = f"length = {bean[0]}, width = {bean[1]}"
        require_result(answer, got, given, inputs)
        if not np.isscalar(got) or got != got:
            raise Mistake(f"For {given}, you return {show(got)}. Return one pile number.")
        return got


def sort_by_rule() -> _AnyRule:
    return _AnyRule()


def same_piles() -> Exercise:
    def disputed(a: Labels, b: Labels) -> np.ndarray:
        return together(a) != together(b)

    def draw(dice: Dice) -> Arguments:
        # Few piles, so that an answer may try every way of matching their numbers.
        n, k = dice.count(2, 2), dice.randint(1, min(dice.size + 1, 4))
        a = dice.labels(n, k)
        b = dice.nearly(a) if dice.chance(0.8) else dice.labels(n, k)
        return tuple(dice.sample([dice.renumbered(a), b], 2))

    def remark(a: Labels, b: Labels) -> str:
        for i, j in np.argwhere(disputed(a, b)):
            joined, parted = "ab" if a[i] == a[j] else "ba"
            return f"Beans {i} and {j} are together in {joined}, and apart in {parted}."
        return ""

    pairs = "0011 0011, 0012 2201, 0011 0101, 0012 0011, 0011 0012, 01122 01212, 0120 0121, 0 1"
    pairs += ", 01233 01234, 012334 012344, 0112 2110, 0012 2102, 0101010122 0101010123"
    pairs += f", {'01' * 60} {'01' * 59}11"
    pairs += f", 0{'1' * 30}0 0{'1' * 30}2"  # one pair differs, and it is the farthest apart
    return Exercise(
        right=lambda a, b: len(set(a)) == len(set(b)) == len(set(zip(a, b))),
        examples=[tuple(map(digits, pair.split())) for pair in pairs.split(",")],
        draw=draw,
        draws=150,
        remark=remark,
        mistakes={
            "You compare the numbers, but only the piles matter.": np.array_equal,
            "Piles of the same sizes can hold different beans.":
                lambda a, b: sorted(together(a).sum(axis=1)) == sorted(together(b).sum(axis=1)),
            "You miss it when two piles of the first sorting are one in the second.":
                lambda a, b: len(set(zip(a, b))) == len(set(a)),
            "You miss it when one pile of the first sorting is two in the second.":
                lambda a, b: len(set(zip(a, b))) == len(set(b)),
            "Compare every pair, not only those with bean 0.":
                lambda a, b: not disputed(a, b)[0].any(),
            "Compare every pair of beans, not only neighbours.":
                lambda a, b: not disputed(a, b).diagonal(1).any(),
            "You leave out the first bean. Positions start at 0.":
                lambda a, b: not disputed(a[1:], b[1:]).any(),
            "You leave out the last bean.": lambda a, b: not disputed(a[:-1], b[:-1]).any(),
        },
    )  # fmt: skip
