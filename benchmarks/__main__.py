"""`scripts/bench [NAME…]`. A benchmark is a module of this folder whose `run()` yields rows."""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path


def main(wanted: list[str]) -> int:
    """Exits with 1 if a goal was missed, and with 2 for an unknown name."""
    paths = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    known = [path.stem for path in paths if "\ndef run(" in path.read_text(encoding="utf-8")]
    if unknown := [name for name in wanted if name not in known]:
        print(f"There is no benchmark “{unknown[0]}”. Choose among: {', '.join(known)}.", file=sys.stderr)
        return 2
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} CPUs"
    )
    missed = False
    for name in wanted or known:
        print(f"\n{name}")
        for row in import_module(f"benchmarks.{name}").run():
            print(f"  {row}", flush=True)
            missed |= row.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
