"""`python -m paravent`."""

import sys

from paravent.cli.main import main

sys.exit(main())
