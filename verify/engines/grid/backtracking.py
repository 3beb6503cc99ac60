"""List what passes a sieve, in lexicographic order, by compiled nested loops: one for each coordinate.

A coordinate's conditions are tried on every value of the grid at once, one in each lane, and its loop takes those that
passed. Each step of a condition is done in the outermost loop that knows the other coordinates in it.
"""

import numpy as np

from verify.engines.grid.programs.integers import Program
from verify.engines.grid.programs.machine_code import Vectors, compiled
from verify.engines.grid.sieve import Sieve

FEWEST_LANES = 16
MARK_BITS = 10  # one member in 2**MARK_BITS is kept
MARKS_AT_ONCE = 2**12  # Ctrl-C is only noticed between two calls

START = """
define i64 @run(ptr noalias %grid, ptr noalias %resume, ptr noalias %out, i64 %stride, i64 %room, i64 %shift) {{
entry:
  %counter = alloca i64
  store i64 0, ptr %counter
  %period = shl i64 1, %shift
  %low_bits = sub i64 %period, 1
  %values = load {vector}, ptr %grid, align 1
  %in_use = icmp sge {vector} %values, zeroinitializer
{ahead}
  br label %enter0
"""
# The least value to take is that of the member to resume from, and ever after 0.
LOOP = """
enter{i}:
  %least{i}_at = getelementptr {scalar}, ptr %resume, i64 {i}
  %least{i}_is = load {scalar}, ptr %least{i}_at
  store {scalar} 0, ptr %least{i}_at
{least}
  %late{i} = icmp sge {vector} %values, %least{i}
  %passed{i} = and {mask} %late{i}, {condition}
  %all{i} = bitcast {mask} %passed{i} to {word}
  br label %next{i}
next{i}:
  %left{i} = phi {word} [%all{i}, %enter{i}], [%rest{i}, %next{inner}]
  %spent{i} = icmp eq {word} %left{i}, 0
  br i1 %spent{i}, label %{outer}, label %take{i}
take{i}:
  %less{i} = sub {word} %left{i}, 1
  %rest{i} = and {word} %left{i}, %less{i}
  %lane{i} = call {word} @llvm.cttz.{word}({word} %left{i}, i1 true)
  %value{i}_at = getelementptr {scalar}, ptr %grid, {word} %lane{i}
  %value{i} = load {scalar}, ptr %value{i}_at
{chosen}
{ahead}
  br label %enter{inner}
"""
END = """
enter{depth}:
  %count = load i64, ptr %counter
  %phase = and i64 %count, %low_bits
  %due = icmp eq i64 %phase, 0
  br i1 %due, label %place, label %next{depth}
place:
  %slot = lshr i64 %count, %shift
  %full = icmp eq i64 %slot, %room
  br i1 %full, label %pause, label %write
write:
  %out0 = getelementptr {scalar}, ptr %out, i64 %slot
{writes}
  br label %next{depth}
next{depth}:
  %next_count = add i64 %count, 1
  store i64 %next_count, ptr %counter
  br label %next{last}
pause:
{saves}
  br label %done
done:
  %total = load i64, ptr %counter
  ret i64 %total
}}
"""


def _schedule(program: Program, own: int, vectors: Vectors, ahead: dict[int, list[str]]) -> str:
    """Add each step for the coordinate `own` to its loop in `ahead`, or at -1 to none. Names the conjunction."""
    prefix, loops = f"%s{own}.", list[int]()
    for place, step in enumerate(program.steps):
        if step.op == "input":
            column, kind = step.args[0], vectors.of(step.bits)
            loop, value = (-1, "%values") if column == own else (column, f"%chosen{column}")
            lines = [f"{prefix}{place} = bitcast {kind} {value} to {kind}"]
        else:
            loop = max((loops[operand] for operand in step.operands), default=-1)
            lines = vectors.step(prefix, place, program.steps)
        loops.append(loop)
        ahead[loop] += lines
    so_far = "%in_use"
    for place in sorted(set(program.results), key=loops.__getitem__):
        ahead[loops[place]].append(f"{prefix}and{place} = and {vectors.of(1)} {so_far}, {prefix}{place}")
        so_far = f"{prefix}and{place}"
    return so_far


def source(sieve: Sieve, depth: int, vectors: Vectors) -> str:
    bits, programs = 8 * sieve.grid.itemsize, sieve.programs[:depth]
    scalar = f"i{bits}"
    types = {"scalar": scalar, "vector": vectors.of(bits), "mask": vectors.of(1), "word": f"i{vectors.width}"}
    ahead: dict[int, list[str]] = {loop: [] for loop in range(-1, depth)}
    conditions = [_schedule(program, i, vectors, ahead) for i, program in enumerate(programs)]
    parts, writes, saves = [START.format(ahead="\n".join(ahead[-1]), **types)], [], []
    for i, condition in enumerate(conditions):
        parts.append(
            LOOP.format(
                i=i,
                inner=i + 1,
                outer=f"next{i - 1}" if i else "done",
                least="\n".join(vectors.splat(f"%least{i}", bits, f"%least{i}_is")),
                condition=condition,
                chosen="\n".join(vectors.splat(f"%chosen{i}", bits, f"%value{i}")),
                ahead="\n".join(ahead[i]),
                **types,
            )
        )
        writes.append(f"store {scalar} %value{i}, ptr %out{i}")
        writes.append(f"%out{i + 1} = getelementptr {scalar}, ptr %out{i}, i64 %stride")
        saves.append(f"store {scalar} %value{i}, ptr %least{i}_at")
    parts.append(END.format(depth=depth, last=depth - 1, writes="\n".join(writes), saves="\n".join(saves), **types))
    return "\n".join(parts)


class Streamed:
    """The members' first `depth` coordinates, as a table that is not stored. Read it as `table[:, start:stop]`.

    One pass counts the members and keeps a few as marks, from which the others are listed again. It stops past `most`,
    and the table is then not `complete`. Each program of the sieve must compile.
    """

    def __init__(self, sieve: Sieve, depth: int, most: int) -> None:
        width = max(FEWEST_LANES, 1 << (len(sieve.grid) - 1).bit_length())
        self._grid = np.pad(sieve.grid, (0, width - len(sieve.grid)), constant_values=-1)  # in unused lanes
        self._function = compiled(source(sieve, depth, Vectors(width)))
        marks, size, further = [], 0, np.zeros(depth, sieve.grid.dtype)
        self.complete = False
        while not self.complete and size <= most:
            some, count = self._run(further, MARKS_AT_ONCE, MARK_BITS)
            marks.append(some)
            size, self.complete = size + count, not further.any()
        self._marks, self.shape = np.concatenate(marks, axis=1), (depth, size)

    def __getitem__(self, key: tuple[slice, slice]) -> np.ndarray:
        start, stop, _ = key[1].indices(self.shape[1])
        if start >= stop:
            return self._marks[:, :0]
        mark, skipped = divmod(start, 1 << MARK_BITS)
        return self._run(self._marks[:, mark].copy(), skipped + stop - start, 0)[0][:, skipped:]

    def _run(self, member: np.ndarray, room: int, shift: int) -> tuple[np.ndarray, int]:
        """From `member` on, one member in 2**shift until there are `room`; and how many it went through.

        `member` becomes the next one, or zeros if there is none.
        """
        stride = 64 * (room // 64 + 1 | 1)  # lines that lie a power of two apart would evict one another from the cache
        out = np.empty((len(member), stride), self._grid.dtype)
        count = self._function(self._grid, member, out, stride, room, shift)
        return out[:, : -(-count >> shift)], count
