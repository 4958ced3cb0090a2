"""`python -m pitchmap`."""

import sys

from pitchmap.cli.main import main

sys.exit(main())
