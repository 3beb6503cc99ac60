"""From a claim to its verdict. It knows no process and no file: a `Runner` carries out its tasks.

Each step calls only later ones: `decision`, `every_function`, `climb`, and then `chunks` and `coverage`.
"""
