"""Maps of labels, and the zone map on towns that it was not fitted to."""

import numpy as np
import pandas as pd

from ufuq.core.base.zone_table import NO_ZONE, are_alike
from ufuq.core.locate import locate_on
from ufuq.core.sky.label_map import label_at, labels_near
from ufuq_trainer import zone_map
from ufuq_trainer.data.sources import data_file
from ufuq_trainer.heights import believable_heights_m
from ufuq_trainer.label_map import fit_map


def test_a_map_learns_any_labels_and_reports_those_nearby():
    def truth(latitudes, longitudes):
        return np.where(np.hypot(latitudes - 5, longitudes - 115) < 2, 511, latitudes > 6)

    fitted, unseen = np.random.default_rng(0).uniform((0, 110), (10, 120), (2, 20_000, 2))
    rows = fit_map(*fitted.T, truth(*fitted.T), np.ones(len(fitted)), most_leaves=40)
    assert len(rows) <= 200
    assert np.mean([label_at(rows, *point) for point in unseen] == truth(*unseen.T)) > 0.99
    near = labels_near(rows, 5.95, 111, 0.1)
    assert (near.own, {*near.labels[: near.count]} - {near.own}) == (0, {1})


def test_a_map_of_one_label_is_one_leaf():
    assert label_at(fit_map([1, 2], [3, 4], [7, 7], [1, 1], most_leaves=9), -80, 170) == 7


def test_the_zone_map_is_sure_and_right_on_a_fifth_of_the_towns_held_out(data_dir):
    places = zone_map.zoned_towns()
    is_held_out = places.id % 5 == 0
    fitted = places[~is_held_out].reset_index(drop=True)
    rows = zone_map.fitted_map(fitted, data_file(zone_map.BORDERS, data_dir))
    towns = places[is_held_out]
    found = [locate_on(rows, *point)[:2] for point in zip(towns.lat, towns.lon, strict=True)]
    is_right = [
        zone != NO_ZONE and are_alike(zone, true)
        for (zone, second), true in zip(found, towns.zone, strict=True)
        if second == NO_ZONE
    ]
    sure, right = len(is_right) / len(towns), np.mean(is_right)
    print(f"{len(towns)} towns: sure of {sure:.2%}, right on {right:.2%} of those")
    assert sure >= 0.90
    assert right >= 0.997


def test_a_height_that_the_terrain_rules_out_is_replaced():
    azilal, ifrane, agadir = (31.96, -6.57, 0), (33.53, -5.11, 1665), (30.42, -9.6, 0)
    towns = pd.DataFrame([azilal, ifrane, agadir], columns=["lat", "lon", "elevation_m"])
    mended_m, *kept_m = believable_heights_m(towns)
    assert 1200 < mended_m < 1500  # it stands at about 1,350 m
    assert kept_m == [1665, 0]
