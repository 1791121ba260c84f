"""Constant data. Weights stay in their file; what is folded from them is computed when written."""

from __future__ import annotations

import math
import mmap
from collections.abc import Callable, Iterator, Sequence
from typing import Any, BinaryIO, TypeAlias
from weakref import WeakSet

import numpy as np

from oarlock.ir.dtypes import DType, dtype_of

Array: TypeAlias = "np.ndarray[Any, Any]"
Progress: TypeAlias = "Callable[[float], None]"  # told the share that is done

# A result of at most this many elements is computed at once; a larger one stays a recipe.
SMALL = 4096
CHUNK_BYTES = 256 << 10  # a recipe's steps then stay in the processor's cache
_RESIDENT_BYTES = 4 << 20  # of mapped weights, before they are released
# A recipe calls its sources, so a long chain of folds is cut by computing one link.
_DEEPEST_RECIPE = 48

_mapped_files: WeakSet[mmap.mmap] = WeakSet()


class Tensor:
    """Constant data, held as a function that gives any range of its first axis."""

    __slots__ = ("_rows", "_whole", "depth", "dtype", "shape", "streams")

    def __init__(
        self,
        dtype: DType,
        shape: Sequence[int],
        rows: Callable[[int, int], Array],
        *,
        streams: bool = True,
        depth: int = 0,
    ) -> None:
        self.dtype = dtype
        self.shape = tuple(shape)
        self._rows = rows
        self._whole: Array | None = None
        self.streams = streams  # whether a few rows cost less than all of them
        self.depth = depth

    @staticmethod
    def of(array: Array) -> Tensor:
        tensor = Tensor(dtype_of(array), array.shape, lambda start, stop: array[start:stop])
        tensor._whole = array
        return tensor

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def array(self) -> Array:
        """All of the data, which must not be changed. A recipe runs on every call."""
        return self._rows(0, self.shape[0]) if self._whole is None else self._whole

    def rows(self, start: int, stop: int) -> Array:
        return self._rows(start, stop)

    def chunks(self) -> Iterator[Array]:
        """The data in row-major order, a chunk at a time."""
        if self.nbytes <= CHUNK_BYTES or not self.streams:
            yield self.array()
            return
        count = self.shape[0]
        is_stored = self._whole is not None and self._whole.flags.c_contiguous
        if is_stored and len(self.shape) > 1:
            yield from self.reshape([self.size]).chunks()  # one row may be most of it
            return
        step = max(1, CHUNK_BYTES * count // self.nbytes)
        for start in range(0, count, step):
            yield self._rows(start, min(start + step, count))

    def reshape(self, shape: Sequence[int]) -> Tensor:
        if self._whole is not None and (self._whole.flags.c_contiguous or self.size <= SMALL):
            return Tensor.of(self._whole.reshape(shape))
        old, new = math.prod(self.shape[1:]), math.prod(shape[1:])

        def rows(start: int, stop: int) -> Array:
            first = start * new // old
            flat = self._rows(first, -(-stop * new // old)).reshape(-1)
            skipped = first * old
            return flat[start * new - skipped : stop * new - skipped].reshape(-1, *shape[1:])

        # Each chunk computes whole rows of the source, which must not be many chunks long.
        streams = self.streams and old <= max(new, 4 * CHUNK_BYTES // self.dtype.itemsize)
        return _settled(self.dtype, shape, rows, [self], streams=streams)

    def transpose(self, perm: Sequence[int]) -> Tensor:
        if self._whole is not None:
            return Tensor.of(self._whole.transpose(perm))
        shape = [self.shape[axis] for axis in perm]
        return computed(lambda array: array.transpose(perm), self.dtype, shape, self)


def elementwise(function: Callable[..., Array], dtype: DType, *operands: Tensor | Array) -> Tensor:
    """`function` of broadcast operands, cast to `dtype`; computed a few rows at a time if large."""
    sources = [
        each if isinstance(each, Tensor) else Tensor.of(np.asarray(each)) for each in operands
    ]
    shape = np.broadcast_shapes(*(source.shape for source in sources))

    def apply(arrays: list[Array]) -> Array:
        with np.errstate(all="ignore"):
            return np.asarray(function(*arrays), dtype.numpy)

    if math.prod(shape) <= SMALL:
        return Tensor.of(apply([source.array() for source in sources]))

    def rows(start: int, stop: int) -> Array:
        return apply(
            [
                source.rows(start, stop)
                if len(source.shape) == len(shape) and source.shape[0] == shape[0]
                else source.array()
                for source in sources
            ]
        )

    streams = all(source.streams for source in sources)
    return _settled(dtype, shape, rows, sources, streams=streams)


def computed(
    function: Callable[..., Array], dtype: DType, shape: Sequence[int], *sources: Tensor
) -> Tensor:
    """`function` of whole tensors, with the given result; put off until it is written if large."""

    def whole() -> Array:
        with np.errstate(all="ignore"):
            result = function(*(source.array() for source in sources))
            return np.asarray(result, dtype.numpy).reshape(shape)

    if math.prod(shape) <= SMALL:
        return Tensor.of(whole())
    return _settled(dtype, shape, lambda start, stop: whole()[start:stop], sources, streams=False)


def _settled(
    dtype: DType,
    shape: Sequence[int],
    rows: Callable[[int, int], Array],
    sources: Sequence[Tensor],
    *,
    streams: bool,
) -> Tensor:
    # Depths add up, so a chain that uses each link twice cannot cost exponential time.
    depth = 1 + sum(source.depth for source in sources)
    tensor = Tensor(dtype, shape, rows, streams=streams, depth=depth)
    return Tensor.of(tensor.array()) if depth > _DEEPEST_RECIPE else tensor


def map_file(descriptor: int) -> mmap.mmap:
    mapping = mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ)
    _mapped_files.add(mapping)
    return mapping


def release_pages() -> None:
    """Take the mapped weights read so far out of resident memory; they can be read again."""
    if hasattr(mmap, "MADV_DONTNEED"):
        for mapping in list(_mapped_files):
            mapping.madvise(mmap.MADV_DONTNEED)


def write_tensors(
    file: BinaryIO, records: Sequence[tuple[bytes, Tensor]], progress: Progress | None = None
) -> None:
    """Write each prefix, then its tensor's data, holding only a few chunks in memory."""
    total, done, released = sum(tensor.nbytes for _, tensor in records), 0, 0
    for prefix, tensor in records:
        file.write(prefix)
        for chunk in tensor.chunks():
            file.write(np.ascontiguousarray(chunk).reshape(-1).view(np.uint8).data)
            done += chunk.nbytes
            if done - released >= _RESIDENT_BYTES:
                release_pages()
                released = done
                if progress:
                    progress(done / total)
