"""The one reader of users' CSV files and workbooks."""

from .clocks import Clock
from .column import Column
from .table import DATE, ELEVATION, LATITUDE, LONGITUDE, ZONE, Table, read_table

__all__ = ["DATE", "ELEVATION", "LATITUDE", "LONGITUDE", "ZONE", "Clock", "Column", "Table"]
__all__ += ["read_table"]
