"""Public files that learners use, with the faults they really have."""

import pytest
from pandas.testing import assert_frame_equal

from knn_course.tables import read_table

# Each file's shape, its number of text columns, its target, and the commonest classes' sizes.
FILES = {
    "Social_Network_Ads.csv": ((400, 5), 1, "Purchased", [257, 143]),
    "wisc_bc_data.csv": ((569, 32), 1, "diagnosis", [357, 212]),
    "wisconsin_kaggle.csv": ((569, 32), 1, "diagnosis", [357, 212]),
    "redwine_korean_cp949.csv": ((1581, 12), 0, "품질수준", [1319, 199, 63]),
    "raisin_semicolon_decimal_comma.csv": ((900, 8), 1, "Class", [450, 450]),
    "winequality-red.csv": ((1599, 12), 0, "quality", [681, 638, 199, 53, 18, 10]),
    "breast-cancer-wisconsin.data": ((699, 11), 0, "column 11", [458, 241]),
    "algerian_forest_fires.csv": ((244, 14), 1, "Classes", [138, 106]),
    "fma_rock_hiphop.csv": ((4802, 10), 1, "genre_top", [3892, 910]),
}


@pytest.mark.parametrize("name", FILES)
def test_shape_types_and_classes(real_data, name):
    shape, text_columns, target, sizes = FILES[name]
    table = read_table(real_data / name)
    assert table.shape == shape
    assert table.select_dtypes(exclude="number").shape[1] == text_columns
    assert table[target].value_counts().tolist() == sizes
    assert table.isna().sum().sum() == (16 if name.endswith(".data") else 0)


def test_the_workbook_equals_the_csv(real_data):
    from_csv = read_table(real_data / "raisin_semicolon_decimal_comma.csv")
    assert_frame_equal(read_table(real_data / "Raisin_Dataset.xlsx"), from_csv, rtol=1e-7)
