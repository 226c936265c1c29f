"""Experiment 4: a soft vote of experiment 3's best four."""

from functools import partial

import numpy as np
import pandas as pd

from ...arrays import Floats
from ..estimators import VOTERS, exportable, fit_vote, out_of_fold
from ..search import leaders
from ..study import WITH_AID, WITHOUT_AID, Study
from ..validation import mean_over_folds, outcomes


def vote_scores(study: Study) -> Floats:
    """F1 and AUC of the vote, then of each member."""
    members = leaders(study.published_search, VOTERS)
    known = study.rows[[*WITH_AID, "seen_by_eye"]]
    job = partial(out_of_fold, known, WITH_AID, study.folds, members)
    (lines,) = study.run("Experiment 4")([job])
    return mean_over_folds(outcomes(study.rows), study.folds, np.array(lines))


def vote(study: Study) -> None:
    study.report.section(
        "Experiment 4: soft voting",
        "The vote is the mean of the probabilities of experiment 3's best four, each with its own "
        "features, in the same folds. An SVM must be calibrated to give a probability, which can "
        "move its F1 a little from that of experiment 3.",
    )
    (f1, auc), *member_scores = vote_scores(study)
    members = leaders(study.published_search, VOTERS)
    table = pd.DataFrame(
        [
            *(
                each.summary() | {"F1": scores[0], "AUC": scores[1]}
                for each, scores in zip(members, member_scores, strict=True)
            ),
            {"Classifier": "Soft vote", "F1": f1, "AUC": auc},
        ]
    )
    study.report.table(
        "experiment_4", "The members and their vote", table, {"Features": 0, "F1": 4, "AUC": 4}
    )

    study.models["credibility_vote"] = lambda: fit_vote(
        study.rows, WITH_AID, leaders(exportable(study.published_search), VOTERS)
    )
    study.models["forecast_vote"] = lambda: fit_vote(
        study.rows, WITHOUT_AID, leaders(exportable(study.forecast_search), VOTERS)
    )
