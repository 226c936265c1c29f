"""Experiment 5: metaheuristics against the grid, over Extra Trees' size and depth."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ...arrays import Floats
from ..classifiers import GridRow
from ..optimisers import OPTIMISERS, Trace, even_grid, optimise
from ..plans import Tuning
from ..selectors import ANOVA, distinct_subsets, rank_features
from ..study import WITH_AID, Study
from ..validation import cross_validate, outcomes

FEATURE_COUNT = 14  # the subset of the paper's best model


def tune(study: Study) -> None:
    report, tuning = study.report, study.plan.tuning
    scores = _score_every_cell(study)
    fitness = scores.mean(axis=2)
    budget = tuning.population * tuning.generations
    runs = {
        name: [optimise(name, fitness, tuning, seed) for seed in range(tuning.repeats)]
        for name in OPTIMISERS
    }
    report.section(
        "Experiment 5: genetic algorithm, particle swarm and differential evolution",
        f"Extra Trees on the {FEATURE_COUNT} features that ANOVA selects, with {tuning.trees[0]} "
        f"to {tuning.trees[-1]} trees of depth {tuning.depths[0]} to {tuning.depths[-1]}. Fitness "
        f"is the mean of F1 and AUC in {study.plan.folds} shuffled folds. Each optimiser has "
        f"{tuning.generations} generations of {tuning.population}, so {budget} evaluations, and "
        f"runs with {tuning.repeats} seeds. The grid has the same number of evaluations at most.",
        f"One forest per depth and fold scores every smaller forest too, so all {fitness.size:,} "
        "settings are known and the searches look them up. That shows how far each stops short of "
        "the true best.",
    )
    everything = np.argwhere(np.isfinite(fitness))
    searches = runs | {
        "Grid of equal cost": [even_grid(fitness, budget)],
        "Every setting": [Trace(everything, fitness.ravel())],
    }
    table = pd.DataFrame(_summary(*each, scores, tuning) for each in searches.items())
    report.table(
        "experiment_5",
        "Fitness is the mean over the seeds; the columns after it are for the median seed",
        table,
        {"Evaluations": 0, "Distinct": 0, "Fitness": 5, "F1": 4, "AUC": 4},
    )
    _plot_convergence(study, runs, fitness)
    _plot_populations(study, runs)
    _plot_landscape(study, fitness)


def _score_every_cell(study: Study) -> Floats:
    """F1 and AUC by depth and number of trees."""
    rows, tuning, seen = study.rows, study.plan.tuning, outcomes(study.rows)
    rankings = rank_features(rows[list(WITH_AID)], seen, [ANOVA])
    (subset,) = distinct_subsets(WITH_AID, rankings, [FEATURE_COUNT])
    inputs = rows[list(subset.features)]
    grid = [GridRow("Extra Trees", {"max_depth": depth}, tuning.trees) for depth in tuning.depths]
    jobs = [partial(cross_validate, inputs, seen, study.folds, row) for row in grid]
    return np.array(study.run("Experiment 5")(jobs))


def _summary(name: str, traces: list[Trace], scores: Floats, tuning: Tuning) -> dict[str, Any]:
    median = sorted(traces, key=lambda trace: trace.fitness.max())[len(traces) // 2]
    depth, size = median.best_cell
    return {
        "Search": name,
        "Evaluations": np.mean([len(trace.cells) for trace in traces]),
        "Distinct": np.mean([len(np.unique(trace.cells, axis=0)) for trace in traces]),
        "Fitness": np.mean([trace.fitness.max() for trace in traces]),
        "Trees": tuning.trees[size],
        "Depth": tuning.depths[depth],
        "F1": scores[depth, size, 0],
        "AUC": scores[depth, size, 1],
    }


def _plot_convergence(study: Study, runs: dict[str, list[Trace]], fitness: Floats) -> None:
    tuning = study.plan.tuning
    spent = np.arange(1, tuning.generations + 1) * tuning.population
    curves = {"Evaluations": spent}
    with study.report.plot("Best fitness so far: the mean and the range over the seeds") as axes:
        for name, traces in runs.items():
            best = np.array([trace.best_so_far[spent - 1] for trace in traces])
            curves[name] = best.mean(axis=0)
            axes.plot(spent, curves[name], label=name)
            axes.fill_between(spent, best.min(axis=0), best.max(axis=0), alpha=0.15)
        curves["Grid"] = np.array([even_grid(fitness, int(cost)).fitness.max() for cost in spent])
        axes.plot(spent, curves["Grid"], "k.", label="A grid of that cost")
        axes.axhline(fitness.max(), color="black", linestyle=":", label="The true best")
        axes.set(xlabel="Evaluations", ylabel="Fitness")
        axes.legend(loc="lower right")
    study.report.value("experiment_5_convergence", curves)


def _plot_populations(study: Study, runs: dict[str, list[Trace]]) -> None:
    generations = np.arange(1, study.plan.tuning.generations + 1)
    caption = "The fitness of what each generation tries, averaged over the seeds"
    with study.report.plot(caption, columns=2, height_in=3.0) as (means, spreads):
        for name, traces in runs.items():
            tried = np.array([trace.fitness.reshape(len(generations), -1) for trace in traces])
            means.plot(generations, tried.mean(axis=2).mean(axis=0), label=name)
            spreads.plot(generations, tried.std(axis=2).mean(axis=0), label=name)
        means.set(xlabel="Generation", ylabel="Mean")
        spreads.set(xlabel="Generation", ylabel="Standard deviation")
        spreads.legend()


def _plot_landscape(study: Study, fitness: Floats) -> None:
    tuning = study.plan.tuning
    with study.report.plot("The fitness of every setting; the worst fifth share a colour") as axes:
        floor = np.quantile(fitness, 0.2)
        mesh = axes.pcolormesh(tuning.trees, tuning.depths, fitness, vmin=floor, shading="nearest")
        axes.figure.colorbar(mesh, extend="min")
        axes.set(xlabel="Trees", ylabel="Depth")
