"""Advanced indexing of strided views, against Paddle."""

from tests.scan.harness import Row, raw_op, scan_table
from tests.scan.strategies import NUMBERS, arguments, tensors

# For x of shape [4, 5, 6], the view is x[1:, rows, columns] with indices of shape [2].
X = tensors(NUMBERS, shape=(4, 5, 6))
INDEX = tensors("int64", shape=(1, 2), values=(-5, 4))
WHERE = (X, INDEX, INDEX, lambda x, *_: x.itemsize)


def view(width):
    return [3, 2], [30, 0], [5, 6, -1, 1, 2, -1], [6 * width, width], 30 * width


def get(x, rows, columns, width):
    return raw_op("index_elementwise_get", x, [rows, columns], *view(width), True, False)


def put(x, rows, columns, width):
    return raw_op("index_elementwise_put", x, [rows, columns], 7.0, *view(width))


def put_tensor(x, rows, columns, width, value):
    return raw_op("index_elementwise_put_with_tensor", x, [rows, columns], value, *view(width))


test_views = scan_table(
    Row("index_elementwise_get", get, arguments(*WHERE), 11, only="pir"),
    Row("index_elementwise_put", put, arguments(*WHERE), 11, only="pir"),
    Row(
        "index_elementwise_put_with_tensor",
        put_tensor,
        arguments(*WHERE, lambda x, *_: tensors(x.dtype, shape=(3, 1))),
        11,
        only="pir",
    ),
)
