"""The compiled engine: a program fused into one loop of vector instructions, by LLVM."""

import ctypes
from functools import cache, lru_cache
from itertools import accumulate
from threading import Lock
from typing import Any

import llvmlite.binding as llvm
import numpy as np

from verify.engines.hoisting import Hoisting, hoisting
from verify.engines.integers import Program, Step
from verify.engines.layout import Layout

WIDTH = 64  # lanes in a vector: one 64-bit word of conditions
ROWS_AT_ONCE = 2**14
INSTRUCTIONS = {"le": "icmp sle", "lt": "icmp slt", "eq": "icmp eq"}
_compiling = Lock()  # LLVM's context is shared

LOOP = """
define i64 @sweep(ptr noalias %outer, i64 %rows, ptr noalias %inner, ptr %live, i64 %vectors, ptr noalias %counts) {{
entry:
  br label %row
row:
  %r = phi i64 [0, %entry], [%next_r, %clean]
{per_row}
  br label %vector
vector:
  %v = phi i64 [0, %row], [%next_v, %vector]
  %seen = phi {mask} [zeroinitializer, %row], [%next_seen, %vector]
{counters}
{per_vector}
  %next_seen = or {mask} %seen, {suspect}
  %next_v = add i64 %v, 1
  %more_vectors = icmp ult i64 %next_v, %vectors
  br i1 %more_vectors, label %vector, label %finished
finished:
  %seen_word = bitcast {mask} %next_seen to i64
  %found = icmp ne i64 %seen_word, 0
  br i1 %found, label %stop, label %clean
clean:
{totals}
  %next_r = add i64 %r, 1
  %more_rows = icmp ult i64 %next_r, %rows
  br i1 %more_rows, label %row, label %stop
stop:
  %done = phi i64 [%r, %finished], [%rows, %clean]
  ret i64 %done
}}
declare i64 @llvm.ctpop.i64(i64)
"""


def _vector(bits: int) -> str:
    return f"<{WIDTH} x i{bits}>"


def _splat(name: str, bits: int, scalar: Any) -> list[str]:
    return [
        f"{name}_one = insertelement {_vector(bits)} poison, i{bits} {scalar}, i32 0",
        f"{name} = shufflevector {_vector(bits)} {name}_one, {_vector(bits)} poison, {_vector(32)} zeroinitializer",
    ]


def _load_outer(name: str, step: Step, columns: int) -> list[str]:
    address = f"{name}_at = getelementptr [{columns} x i{step.bits}], ptr %outer, i64 %r, i64 {step.args[0]}"
    return [address, f"{name}_is = load i{step.bits}, ptr {name}_at", *_splat(name, step.bits, f"{name}_is")]


def _load_stored(name: str, bits: int, offset: int, record: int) -> list[str]:
    address = f"{name}_at = getelementptr [{record} x i8], ptr %inner, i64 %v, i64 {offset}"
    if bits > 1:
        return [address, f"{name} = load {_vector(bits)}, ptr {name}_at, align 1"]
    return [address, f"{name}_word = load i64, ptr {name}_at", f"{name} = bitcast i64 {name}_word to {_vector(1)}"]


def _operation(name: str, step: Step, steps: tuple[Step, ...]) -> list[str]:
    kind, lines, args = _vector(step.working_bits), [], []
    for position, place in enumerate(step.args):
        if steps[place].bits in (1, step.working_bits):
            args.append(f"%s{place}")
        else:
            args.append(f"{name}_{position}")
            lines.append(f"{args[-1]} = sext {_vector(steps[place].bits)} %s{place} to {kind}")
    if step.op == "not":
        return [f"{name} = icmp eq {kind} {args[0]}, zeroinitializer"]
    if step.op in ("min", "max"):
        lines.append(f"{name} = call {kind} @llvm.s{step.op}.v{WIDTH}i{step.bits}({kind} {args[0]}, {kind} {args[1]})")
    elif step.op == "where":
        lines.append(f"{name} = select {_vector(1)} {args[0]}, {kind} {args[1]}, {kind} {args[2]}")
    else:
        lines.append(f"{name} = {INSTRUCTIONS.get(step.op, step.op)} {kind} {args[0]}, {args[1]}")
    return lines


def source(program: Program, plan: Hoisting, outer_columns: int) -> str:
    """LLVM's text for a loop that counts each result but the last, and stops at a row where the last one is true."""
    per_row: list[str] = []
    per_vector = ["%live_at = getelementptr i64, ptr %live, i64 %v", "%alive = load i64, ptr %live_at"]
    *offsets, record = accumulate((program.steps[place].bits * WIDTH // 8 for place in plan.stored), initial=0)
    offset_of = dict(zip(plan.stored, offsets, strict=True))
    for place in plan.needed:
        name, step = f"%s{place}", program.steps[place]
        if place in offset_of:
            lines = _load_stored(name, step.bits, offset_of[place], record + -record % 64)
        elif step.op == "constant":
            lines = _splat(name, step.bits, step.args[0])
        elif step.op == "input":
            lines = _load_outer(name, step, outer_columns)
        else:
            lines = _operation(name, step, program.steps)
        (per_vector if plan.by_lane[place] else per_row).extend(lines)
    counters, totals = [], []
    for i, place in enumerate(program.results[:-1]):
        counters.append(f"%count{i} = phi i64 [0, %row], [%next_count{i}, %vector]")
        per_vector += [
            f"%word{i} = bitcast {_vector(1)} %s{place} to i64",
            f"%alive{i} = and i64 %word{i}, %alive",
            f"%ones{i} = call i64 @llvm.ctpop.i64(i64 %alive{i})",
            f"%next_count{i} = add i64 %count{i}, %ones{i}",
        ]
        totals += [
            f"%total{i}_at = getelementptr i64, ptr %counts, i64 {i}",
            f"%total{i} = load i64, ptr %total{i}_at",
            f"%next_total{i} = add i64 %total{i}, %next_count{i}",
            f"store i64 %next_total{i}, ptr %total{i}_at",
        ]
    parts = {"per_row": per_row, "per_vector": per_vector, "counters": counters, "totals": totals}
    loop = LOOP.format(
        mask=_vector(1), suspect=f"%s{program.results[-1]}", **{k: "\n".join(v) for k, v in parts.items()}
    )
    extremes = {(step.op, step.bits) for step in program.steps if step.op in ("min", "max")}
    return loop + "\n".join(
        f"declare {_vector(bits)} @llvm.s{op}.v{WIDTH}i{bits}({_vector(bits)}, {_vector(bits)})"
        for op, bits in sorted(extremes)
    )


@cache
def _target() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_default_triple()


def _processor() -> tuple[str, str]:
    """Its name and features. Where LLVM cannot list the features, only the generic instructions are safe."""
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        return "", ""


@lru_cache(maxsize=16)
def _compile(text: str) -> tuple[Any, Any]:
    """The function, and the engine that owns its machine code."""
    with _compiling:
        machine = _target().create_target_machine(*_processor(), jit=True)
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(text), machine)
        engine.finalize_object()
        pointer, integer = ctypes.c_void_p, ctypes.c_int64
        signature = ctypes.CFUNCTYPE(integer, pointer, integer, pointer, pointer, integer, pointer)
        return signature(engine.get_function_address("sweep")), engine


class Kernel:
    """A program of at most 64 bits, compiled for one layout."""

    def __init__(self, program: Program, layout: Layout) -> None:
        self.layout, self.counted = layout, len(program.results) - 1
        outer_columns = len(layout.outer(0, 1))
        plan = hoisting(program, outer_columns, layout.lanes)
        self.function, self._engine = _compile(source(program, plan, outer_columns))
        padding = -layout.lanes % WIDTH
        padded = np.pad(layout.inner, ((0, 0), (0, padding)), mode="edge")
        self.inner = _records(plan.stored_values(program, [*[None] * outer_columns, *padded]), padded.shape[1] // WIDTH)
        self.live = np.full(len(self.inner), 2**WIDTH - 1, np.uint64)
        self.live[-1] >>= np.uint64(padding)

    def clear(self, rows: range) -> tuple[list[int], range]:
        """Count through the rows until one holds a suspect case. Returns the counts and the rows that remain."""
        counts = np.zeros(self.counted, np.int64)
        while rows:
            batch = rows[:ROWS_AT_ONCE]
            outer = np.ascontiguousarray(self.layout.outer(batch.start, batch.stop).T)
            arrays = [array.ctypes.data for array in (outer, self.inner, self.live, counts)]
            done = self.function(arrays[0], len(batch), arrays[1], arrays[2], len(self.inner), arrays[3])
            rows = rows[done:]
            if done < len(batch):
                break
        return counts.tolist(), rows


def _records(arrays: list[np.ndarray], vectors: int) -> np.ndarray:
    """For each vector of lanes, the bytes of all stored values side by side, with conditions as bits."""
    packed = [np.packbits(array, bitorder="little") if array.dtype == bool else array for array in arrays]
    fields = [array.view(np.uint8).reshape(vectors, -1) for array in packed]
    used = sum(field.shape[1] for field in fields)
    record = used + -used % 64
    room = np.empty(vectors * record + 64, np.uint8)
    records = room[-room.ctypes.data % 64 :][: vectors * record].reshape(vectors, record)  # on cache lines
    records[:, :used] = np.concatenate(fields, axis=1) if fields else 0
    return records
