"""Searches of Extra Trees' size and depth: three metaheuristics, and a grid of equal cost."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from pymoo.algorithms.soo.nonconvex.de import DE
from pymoo.algorithms.soo.nonconvex.ga import GA
from pymoo.algorithms.soo.nonconvex.pso import PSO
from pymoo.core.problem import Problem
from pymoo.problems.static import StaticProblem

from ..arrays import Floats, Integers
from .plans import Tuning

OPTIMISERS: dict[str, Callable[..., Any]] = {
    "Genetic algorithm": GA,
    "Particle swarm": PSO,
    "Differential evolution": DE,
}


@dataclass(frozen=True)
class Trace:
    """The cells (depth, size) that a search tried, in order, and their fitness."""

    cells: Integers
    fitness: Floats

    @property
    def best_cell(self) -> tuple[int, int]:
        depth, size = self.cells[self.fitness.argmax()]
        return int(depth), int(size)

    @property
    def best_so_far(self) -> Floats:
        return np.maximum.accumulate(self.fitness)


def optimise(optimiser: str, fitness: Floats, tuning: Tuning, seed: int) -> Trace:
    """One run over the table `fitness`, of which it sees only the cells that it asks for."""
    last = np.array(fitness.shape) - 1
    # Half a step beyond each end, so that rounding favours no cell.
    box = Problem(n_var=2, n_obj=1, xl=np.full(2, -0.5), xu=last + 0.5)
    algorithm = OPTIMISERS[optimiser](pop_size=tuning.population)
    algorithm.setup(box, termination=("n_gen", tuning.generations), seed=seed)
    asked = []
    while algorithm.has_next():
        population = algorithm.ask()
        cells = np.clip(np.rint(population.get("X")), 0, last).astype(np.int64)
        cost = -fitness[cells[:, 0], cells[:, 1], np.newaxis]
        algorithm.evaluator.eval(StaticProblem(box, F=cost), population)
        algorithm.tell(infills=population)
        asked.append(cells)
    return _trace(np.concatenate(asked), fitness)


def even_grid(fitness: Floats, evaluations: int) -> Trace:
    """The largest square grid of at most that many cells, spread evenly over the table."""
    side = math.isqrt(evaluations)
    depths, sizes = (np.unique((np.arange(side) + 0.5) * each // side) for each in fitness.shape)
    return _trace(np.array([(depth, size) for depth in depths for size in sizes], int), fitness)


def _trace(cells: Integers, fitness: Floats) -> Trace:
    return Trace(cells, fitness[cells[:, 0], cells[:, 1]])
